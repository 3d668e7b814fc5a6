#include "tests/core/games/blackjack/brute_force.hpp"

#include <algorithm>
#include <stdexcept>

namespace plyground::blackjack {
namespace {

Card card_of_value(int value) { return {value == kAce ? Rank::kAce : static_cast<Rank>(value - 2), Suit::kClubs}; }

}  // namespace

View BruteForce::dealt(const std::vector<int>& values) const {
    View view;
    view.phase = Phase::kPlay;
    view.hand_count = 1;
    view.dealer.add(card_of_value(up_));
    for (int value = kAce; value <= kTen; ++value) view.unseen[card_of_value(value).index()] = shoe_[value];
    for (const int value : values) {
        view.hand_slots[0].add(card_of_value(value));
        --view.unseen[card_of_value(value).index()];
    }
    return view;
}

double BruteForce::value(const View& view, Move move) {
    const Composition unseen(view.unseen);
    State state{static_cast<const Round&>(view)};
    std::vector<Card> drawn;
    if (!rules_.house().peek) return average(state, move, drawn, unseen);
    double sum = 0;
    int holes = 0;
    for (int hole = kAce; hole <= kTen; ++hole) {
        if (unseen[hole] == 0 || hole == blackjack_partner(up_)) continue;
        state.hole = card_of_value(hole);
        sum += unseen[hole] * average(state, move, drawn, unseen.without(hole));
        holes += unseen[hole];
    }
    return sum / holes;
}

double BruteForce::average(const State& state, Move move, std::vector<Card>& drawn, const Composition& left) {
    // A move that takes any of the spare cards needs more than were drawn for it.
    constexpr int kSpareCards = 50;
    State next = state;
    next.shoe = Shoe(CardCounts{kSpareCards}, Rng(), drawn);
    rules_.play(next, move);
    if (next.shoe.size() == kSpareCards) {
        std::vector<Card> none;
        return next.phase == Phase::kOver ? in_bets(next.gain) : average(next, policy(next), none, left);
    }
    if (left.size() == 0) throw std::logic_error("the shoe is too small for exact values");
    double sum = 0;
    for (int value = kAce; value <= kTen; ++value) {
        if (left[value] == 0) continue;
        drawn.push_back(card_of_value(value));
        sum += left[value] * average(state, move, drawn, left.without(value));
        drawn.pop_back();
    }
    return sum / left.size();
}

Move BruteForce::policy(const State& state) {
    if (rules_.can_split(state)) return {Action::kSplit};
    std::vector<int> values;
    for (const Card card : state.hand()) values.push_back(value_of(card));
    std::ranges::sort(values);
    const auto unsplit_value = [&](Action action) {
        const std::pair key(values, action);
        if (!unsplit_values_.contains(key)) {
            const double found = value(dealt(values), {action});
            unsplit_values_[key] = found;
        }
        return unsplit_values_[key];
    };
    const Rules::Moves legal = legal_moves(rules_, state);
    Action best = Action::kStand;
    for (const Action action : {Action::kHit, Action::kDouble}) {
        if (legal.contains({action}) && unsplit_value(action) > unsplit_value(best) + 1e-12) best = action;
    }
    return {best};
}

}  // namespace plyground::blackjack
