#pragma once

#include <span>
#include <vector>

#include "core/games/blackjack/odds/dealer_odds.hpp"
#include "core/games/blackjack/odds/draws.hpp"
#include "core/games/blackjack/odds/hand_graph.hpp"
#include "core/games/blackjack/state.hpp"

namespace plyground::blackjack {

/// Values closer than this are a tie.
inline constexpr double kTieMargin = 1e-13;

/// What a bet is worth against one up card.
///
/// Where the dealer peeks, rounds with a dealer's blackjack never reach the player's moves, and count as 0 in every
/// value here. That keeps the player's draws at their plain odds. Dividing by in_play() makes a value conditional.
struct Matchup {
    HouseRules house;
    int up;

    /// The chance that the player gets to move.
    [[nodiscard]] double in_play(const Composition& shoe) const {
        return house.peek ? 1 - blackjack_chance(shoe, up) : 1;
    }
    [[nodiscard]] double stand(const DealerOdds& odds, int total) const {
        return (2 * odds.wins(total)) + odds.pushes(total) - (house.peek ? 1 - odds.blackjack : 1);
    }
    /// The chance of a bust that counts, on drawing to this score.
    [[nodiscard]] double bust_chance(const Composition& shoe, Score score) const;
    [[nodiscard]] double surrender(const Composition& shoe) const {
        const double blackjack = blackjack_chance(shoe, up);
        return (-0.5 * (1 - blackjack)) - (house.peek ? 0 : blackjack);
    }
};

/// Every hand that can grow from one, with its values under best play.
class HandTable {
public:
    struct Entry {
        HandId id;
        double stand = 0;
        /// With best play afterwards. A hand of 21 can't hit, and has its standing value here.
        double hit = 0;
    };

    /// `shoe` is without the up card and the cards of `root`.
    HandTable(const Matchup& matchup, const Composition& shoe, HandId root);

    [[nodiscard]] const Matchup& matchup() const { return matchup_; }
    /// By rising id, so a card always leads to a later entry.
    [[nodiscard]] std::span<const Entry> entries() const { return entries_; }
    [[nodiscard]] bool contains(HandId id) const { return places_[id] >= 0; }

    /// These require a hand that the table contains.
    [[nodiscard]] int place(HandId id) const { return places_[id]; }
    [[nodiscard]] const Entry& operator[](HandId id) const { return entries_[places_[id]]; }
    /// What is left once the hand has been drawn.
    [[nodiscard]] const Composition& shoe(HandId id) const { return shoes_[places_[id]]; }
    [[nodiscard]] double doubled(HandId id) const {
        return 2 * after_card(id, [&](HandId next) { return (*this)[next].stand; });
    }

    /// The value of taking a card, given that of each hand that isn't bust. Requires a total under 21.
    template <class ValueOf>
    [[nodiscard]] double after_card(HandId id, const ValueOf& value_of_hand) const {
        const HandNode& hand = graph_[id];
        const Composition& left = shoe(id);
        double sum = -matchup_.bust_chance(left, hand.score);
        for (int value = kAce; value <= kTen && hand.next[value] != kBustHand; ++value) {
            if (can_draw(left, value)) sum += draw_chance(left, value) * value_of_hand(hand.next[value]);
        }
        return sum;
    }

    /// The best of standing, hitting and perhaps doubling, with ties in that order.
    [[nodiscard]] Action best_action(HandId id, bool may_double) const;

private:
    void list_hands(const Composition& shoe, HandId root);

    Matchup matchup_;
    std::span<const HandNode> graph_ = hand_graph();
    std::vector<std::int16_t> places_;
    std::vector<Entry> entries_;
    std::vector<Composition> shoes_;
};

}  // namespace plyground::blackjack
