// The chance of drawing some cards in a given order doesn't depend on the order: it is a product of falling counts over
// a falling shoe size. So each set of cards on which the dealer still draws is visited once, with the number of orders
// in which the dealer can reach it, and its product is one factor more than that of a smaller set.

#include "core/games/blackjack/odds/dealer_odds.hpp"

#include <algorithm>
#include <numeric>

#include "core/games/blackjack/odds/draws.hpp"
#include "core/games/blackjack/odds/hand_graph.hpp"

namespace plyground::blackjack {
namespace {

constexpr int kLaneCount = 4;
using Lanes = double __attribute__((vector_size(kLaneCount * sizeof(double))));

/// The dealer draws fewer cards than this of one value.
constexpr int kMostCopies = 16;

/// Names the number of cards of a value that are left after some were drawn. Value 0 has none.
constexpr std::uint8_t factor_index(int value, int drawn) {
    return static_cast<std::uint8_t>((value * kMostCopies) + drawn);
}

/// A set of drawn cards on which the dealer draws again.
struct DealerStep {
    double orders = 0;
    /// The step with one card less, and the factor for that card.
    std::uint16_t smaller = 0;
    std::uint8_t factor = 0;
    /// The factor for the card that ends the hand on each total.
    std::array<std::uint8_t, DealerOdds::kTotals> endings{};
};

/// All that the dealer's play under one up card comes to, whatever the shoe.
class DealerPlan {
public:
    DealerPlan(const HouseRules& house, int up) : house_(house), up_(up) {
        list_steps();
        list_endless_odds();
    }

    [[nodiscard]] std::vector<DealerOdds> odds(std::span<const Composition> shoes) const {
        std::vector<DealerOdds> all(shoes.size());
        std::vector<Lanes> products(steps_.size());
        for (std::size_t first = 0; first < shoes.size(); first += kLaneCount) {
            const std::size_t count = std::min<std::size_t>(kLaneCount, shoes.size() - first);
            add_totals(shoes.subspan(first, count), products, std::span(all).subspan(first, count));
        }
        for (std::size_t index = 0; index < shoes.size(); ++index) {
            DealerOdds& odds = all[index];
            odds.blackjack = blackjack_chance(shoes[index], up_);
            if (shoes[index].size() < kDealerStands && up_ + points_in(shoes[index]) < kDealerStands) {
                odds.totals = short_shoe_totals(shoes[index], Score{}.plus(up_));
                odds.totals.back() -= odds.blackjack;
            }
            odds.bust = std::max(0.0, 1 - std::accumulate(odds.totals.begin(), odds.totals.end(), odds.blackjack));
        }
        return all;
    }

private:
    using Totals = std::array<double, DealerOdds::kTotals>;

    void list_steps() {
        const std::span<const HandNode> graph = hand_graph();
        std::vector<HandId> hands{hand_id(up_)};
        std::vector<std::uint16_t> step_of(graph.size());
        steps_.push_back({.orders = 1});
        // Breadth first, so that the steps come by their number of cards.
        for (std::size_t index = 0; index < steps_.size(); ++index) {
            const HandNode& hand = graph[hands[index]];
            level_ends_.resize(hand.size);
            level_ends_.back() = index + 1;
            for (int value = kAce; value <= kTen; ++value) {
                const Score score = hand.score.plus(value);
                if (score.bust() || (hand.size == 1 && score.total() == kBestTotal)) continue;
                const std::uint8_t factor = factor_index(value, hand.counts[value] - static_cast<int>(value == up_));
                if (!house_.dealer_draws(score)) {
                    steps_[index].endings[score.total() - kDealerStands] = factor;
                    continue;
                }
                std::uint16_t& grown = step_of[hand.next[value]];
                if (grown == 0) {
                    grown = static_cast<std::uint16_t>(steps_.size());
                    steps_.push_back({.smaller = static_cast<std::uint16_t>(index), .factor = factor});
                    hands.push_back(hand.next[value]);
                }
                steps_[grown].orders += steps_[index].orders;
            }
        }
    }

    void add_totals(std::span<const Composition> shoes, std::span<Lanes> products, std::span<DealerOdds> odds) const {
        const auto shoe = [&](int lane) -> const Composition& {
            return shoes[std::min<std::size_t>(lane, shoes.size() - 1)];
        };
        std::array<Lanes, (kTen + 1) * kMostCopies> factors;
        factors[0] = Lanes{};
        for (int value = kAce; value <= kTen; ++value) {
            Lanes left{};
            for (int lane = 0; lane < kLaneCount; ++lane) left[lane] = shoe(lane)[value];
            for (int drawn = 0; drawn < kMostCopies && drawn * value <= kDealerStands; ++drawn, left -= 1) {
                factors[factor_index(value, drawn)] = left;
            }
        }
        Lanes size{};
        for (int lane = 0; lane < kLaneCount; ++lane) size[lane] = shoe(lane).size();
        const Lanes one = Lanes{} + 1;
        Lanes falling_size = one;
        std::array<Lanes, DealerOdds::kTotals> totals{};
        std::size_t index = 0;
        for (const std::size_t level_end : level_ends_) {
            std::array<Lanes, DealerOdds::kTotals> sums{};
            for (; index < level_end; ++index) {
                const DealerStep& step = steps_[index];
                products[index] = index == 0 ? one : products[step.smaller] * factors[step.factor];
                const Lanes weight = products[index] * step.orders;
                for (int total = 0; total < DealerOdds::kTotals; ++total)
                    sums[total] += weight * factors[step.endings[total]];
            }
            falling_size *= size > one ? size : one;
            size -= 1;
            const Lanes scale = one / falling_size;
            for (int total = 0; total < DealerOdds::kTotals; ++total) totals[total] += sums[total] * scale;
        }
        for (std::size_t lane = 0; lane < odds.size(); ++lane) {
            for (int total = 0; total < DealerOdds::kTotals; ++total) odds[lane].totals[total] = totals[total][lane];
        }
    }

    /// Card by card, for a shoe that may run out. A blackjack counts as 21.
    [[nodiscard]] Totals short_shoe_totals(const Composition& shoe, Score score) const {
        Totals totals{};
        if (score.bust()) return totals;
        if (!house_.dealer_draws(score)) {
            totals[score.total() - kDealerStands] = 1;
            return totals;
        }
        return shoe.size() == 0 ? endless_[score.hard][static_cast<int>(score.has_ace)]
                                : totals_after_card(shoe, score);
    }

    [[nodiscard]] Totals totals_after_card(const Composition& shoe, Score score) const {
        Totals totals{};
        for (int value = kAce; value <= kTen; ++value) {
            if (!can_draw(shoe, value)) continue;
            const Totals later = short_shoe_totals(after_draw(shoe, value), score.plus(value));
            for (int total = 0; total < DealerOdds::kTotals; ++total)
                totals[total] += draw_chance(shoe, value) * later[total];
        }
        return totals;
    }

    void list_endless_odds() {
        for (std::uint8_t hard = kDealerStands - 1; hard > 0; --hard) {
            endless_[hard] = {totals_after_card({}, {hard, false}), totals_after_card({}, {hard, true})};
        }
    }

    HouseRules house_;
    int up_;
    std::vector<DealerStep> steps_;
    /// Where the steps of no drawn card, of one, of two... end.
    std::vector<std::size_t> level_ends_;
    /// From an endless deck, by hard total and whether there is an ace.
    std::array<std::array<Totals, 2>, kDealerStands> endless_{};
};

template <bool HitsSoft17>
const DealerPlan& dealer_plan(int up) {
    static const std::vector<DealerPlan> plans = [] {
        std::vector<DealerPlan> made;
        for (int value = kAce; value <= kTen; ++value) made.emplace_back(HouseRules{.hits_soft_17 = HitsSoft17}, value);
        return made;
    }();
    return plans[up - kAce];
}

}  // namespace

double DealerOdds::wins(int total) const {
    return std::accumulate(totals.begin(), totals.begin() + std::max(total - kDealerStands, 0), bust);
}

DealerOdds DealerOdds::given_no_blackjack() const {
    if (blackjack >= 1) return *this;
    DealerOdds given{totals, bust / (1 - blackjack)};
    for (double& chance : given.totals) chance /= 1 - blackjack;
    return given;
}

std::vector<DealerOdds> dealer_odds(const HouseRules& house, int up, std::span<const Composition> shoes) {
    return (house.hits_soft_17 ? dealer_plan<true>(up) : dealer_plan<false>(up)).odds(shoes);
}

DealerOdds dealer_odds_before_deal(const HouseRules& house, const Composition& shoe) {
    DealerOdds mean;
    for (int up = kAce; up <= kTen; ++up) {
        if (!can_draw(shoe, up)) continue;
        const DealerOdds odds = dealer_odds(house, up, after_draw(shoe, up));
        const double chance = draw_chance(shoe, up);
        for (int total = 0; total < DealerOdds::kTotals; ++total) mean.totals[total] += chance * odds.totals[total];
        mean.bust += chance * odds.bust;
        mean.blackjack += chance * odds.blackjack;
    }
    return mean;
}

}  // namespace plyground::blackjack
