#pragma once

#include "core/games/blackjack/odds/hand_table.hpp"

namespace plyground::blackjack {

/// Split hands that have only their first card.
struct WaitingHands {
    /// The value of the pair.
    int value;
    int count = 2;
    /// All the player's hands, these included.
    int hands_in_round = 2;
};

/// What the waiting hands are worth together under the CDZ- convention: resplit whenever allowed, and otherwise make
/// the legal move that `unsplit` finds best for the same cards. `shoe` is the cards now unseen. `unsplit` must hold the
/// hand of one card of the pair.
[[nodiscard]] double split_value(const HandTable& unsplit, const Composition& shoe, WaitingHands waiting);

}  // namespace plyground::blackjack
