// Under a policy that looks only at a hand's own cards, the cards that other hands draw don't change its value, except
// for their second cards, which decide how many hands there are. Each of those is either of the pair's value or not,
// and "not" is "any card" minus "the pair's value". So the total is a sum, with whole coefficients, of the values of
// one hand in the shoe less 0, 1, 2... cards of the pair's value.

#include "core/games/blackjack/odds/splits.hpp"

#include <array>
#include <utility>

namespace plyground::blackjack {
namespace {

/// How often a hand counts in the total, by whether its own second card pairs it again.
struct SplitTerm {
    int unpaired = 0;
    int paired = 0;
};

/// By the number of further cards of the pair's value that are out of the shoe.
using SplitTerms = std::array<SplitTerm, 2 * kMostHands>;

SplitTerms split_terms(int waiting, int resplits_left) {
    SplitTerms terms{};
    if (waiting == 0 || resplits_left == 0) {
        terms[0] = {waiting, waiting};
        return terms;
    }
    const SplitTerms kept = split_terms(waiting - 1, resplits_left);
    const SplitTerms resplit = split_terms(waiting + 1, resplits_left - 1);
    terms = kept;
    ++terms[0].unpaired;
    for (std::size_t gone = 1; gone < terms.size(); ++gone) {
        terms[gone].unpaired += resplit[gone - 1].unpaired - kept[gone - 1].unpaired;
        terms[gone].paired += resplit[gone - 1].paired - kept[gone - 1].paired;
    }
    return terms;
}

/// Plays one split hand by the policy in several shoes, and adds up its weighted results.
class SplitHandSum {
public:
    SplitHandSum(const HandTable& unsplit, int value) : unsplit_(unsplit), value_(value), flows_(graph_.size()) {}

    void add(const Composition& shoe, double unpaired_weight, double paired_weight) {
        const HandId root = hand_id(value_);
        for (int value = kAce; value <= kTen; ++value) {
            const double weight = value == value_ ? paired_weight : unpaired_weight;
            if (weight != 0 && can_draw(shoe, value)) {
                arrive(graph_[root].next[value], shoe, value).open += weight * draw_chance(shoe, value);
            }
        }
        for (HandId id = root; id < static_cast<HandId>(graph_.size()); ++id) {
            if (flows_[id].shoe >= 0) play(id);
        }
        reached_shoes_.clear();
    }

    [[nodiscard]] double total() const {
        const Matchup& matchup = unsplit_.matchup();
        const std::vector<DealerOdds> odds = dealer_odds(matchup.house, matchup.up, final_shoes_);
        double sum = -busts_;
        for (std::size_t index = 0; index < odds.size(); ++index) {
            sum += finals_[index].stake * matchup.stand(odds[index], finals_[index].total);
        }
        return sum;
    }

private:
    /// The weight that reaches a hand: free to move, and as stakes that must stand.
    struct Flow {
        double open = 0;
        double standing = 0;
        /// An index into `reached_shoes_`, once the hand is reached.
        int shoe = -1;
    };
    struct Final {
        double stake;
        int total;
    };

    Flow& arrive(HandId id, const Composition& before, int value) {
        Flow& flow = flows_[id];
        if (flow.shoe < 0) {
            flow.shoe = static_cast<int>(reached_shoes_.size());
            take_card(reached_shoes_.emplace_back(before), value);
        }
        return flow;
    }

    [[nodiscard]] Action policy(HandId id) const {
        const HouseRules& house = unsplit_.matchup().house;
        const HandNode& hand = graph_[id];
        if (!house.draws_after_split(value_)) return Action::kStand;
        // Only a shoe that has run out leads to a hand that the table lacks.
        if (!unsplit_.contains(id)) return hand.score.total() < kDealerStands ? Action::kHit : Action::kStand;
        return unsplit_.best_action(id, hand.size == 2 && house.double_after_split && house.doubles(hand.score));
    }

    void play(HandId id) {
        const Flow flow = std::exchange(flows_[id], {});
        const Composition shoe = reached_shoes_[flow.shoe];
        const HandNode& hand = graph_[id];
        const Action action = flow.open == 0 ? Action::kStand : policy(id);
        const double standing = flow.standing + (action == Action::kStand ? flow.open : 0);
        if (standing != 0) {
            finals_.push_back({standing, hand.score.total()});
            final_shoes_.push_back(shoe);
        }
        if (action == Action::kStand) return;
        const double stake = action == Action::kDouble ? 2 * flow.open : flow.open;
        busts_ += stake * unsplit_.matchup().bust_chance(shoe, hand.score);
        for (int value = kAce; value <= kTen && hand.next[value] != kBustHand; ++value) {
            if (!can_draw(shoe, value)) continue;
            Flow& next = arrive(hand.next[value], shoe, value);
            (action == Action::kDouble ? next.standing : next.open) += stake * draw_chance(shoe, value);
        }
    }

    const HandTable& unsplit_;
    int value_;
    std::span<const HandNode> graph_ = hand_graph();
    std::vector<Flow> flows_;
    std::vector<Composition> reached_shoes_;
    std::vector<Final> finals_;
    std::vector<Composition> final_shoes_;
    double busts_ = 0;
};

}  // namespace

double split_value(const HandTable& unsplit, const Composition& shoe, WaitingHands waiting) {
    const int resplits_left = std::max(unsplit.matchup().house.most_hands(waiting.value) - waiting.hands_in_round, 0);
    SplitHandSum sum(unsplit, waiting.value);
    Composition left = shoe;
    double chance = 1;
    for (const SplitTerm term : split_terms(waiting.count, resplits_left)) {
        if (term.unpaired != 0 || term.paired != 0) sum.add(left, chance * term.unpaired, chance * term.paired);
        if (!can_draw(left, waiting.value)) break;
        chance *= draw_chance(left, waiting.value);
        left = after_draw(left, waiting.value);
    }
    return sum.total();
}

}  // namespace plyground::blackjack
