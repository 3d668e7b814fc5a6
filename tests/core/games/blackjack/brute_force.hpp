#pragma once

#include <map>
#include <vector>

#include "core/games/blackjack/rules.hpp"

namespace plyground::blackjack {

/// Finds values by playing every sequence of cards through the real rules, hole card first. It shares no code with the
/// odds, and is fast enough for shoes of three or four different values.
class BruteForce {
public:
    /// `shoe` holds the player's cards too, but not the up card.
    BruteForce(Rules rules, int up, const Composition& shoe) : rules_(std::move(rules)), up_(up), shoe_(shoe) {}

    /// An unsplit hand in play.
    [[nodiscard]] View dealt(const std::vector<int>& values) const;

    /// The value of a move, given any peek, when later moves resplit where they may and are otherwise the best for the
    /// same cards unsplit.
    double value(const View& view, Move move);

private:
    double average(const State& state, Move move, std::vector<Card>& drawn, const Composition& left);
    Move policy(const State& state);

    Rules rules_;
    int up_;
    Composition shoe_;
    /// By the sorted cards and the move.
    std::map<std::pair<std::vector<int>, Action>, double> unsplit_values_;
};

}  // namespace plyground::blackjack
