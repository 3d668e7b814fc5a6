#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/games/blackjack/rules.hpp"

namespace plyground::blackjack {

struct MoveValue {
    Move move;
    /// The expected gain of the whole round, per initial bet.
    double value;
    /// False where the shoe might run out, which makes the value an estimate.
    bool exact;
    std::string note;
};

struct MoveValues {
    /// Every legal move, in the order that ties go: stand, hit, double, split, surrender; decline, insure.
    std::vector<MoveValue> moves;
    /// How many hands were valued.
    std::uint64_t hands = 0;
};

/// Requires the insurance or the playing phase. Only the values at the insurance step count the insurance.
[[nodiscard]] MoveValues move_values(const Rules& rules, const View& view);

/// The unseen cards and the player's: the shoe as it was before the deal, less the dealer's face-up cards.
[[nodiscard]] Composition with_player_cards(const View& view);

}  // namespace plyground::blackjack
