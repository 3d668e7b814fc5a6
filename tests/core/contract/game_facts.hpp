#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/game/position.hpp"

namespace plyground::test {

/// What the shared suite can't learn through the Game interface. A game that has none is still checked, under its
/// default options, for everything else.
struct GameFacts {
    /// A spread of options, each as `key=value key=value`.
    std::vector<std::string> option_sets{""};
    /// Whether the cards or pieces after a move are those before it, less those that the move takes out of the game.
    bool (*conserves)(const Position& before, Move move, const Position& after) = nullptr;
    /// The text of the position with cards changed that no seat can see; empty where there are none.
    std::string (*with_hidden_cards_changed)(const Position& position) = nullptr;
};

[[nodiscard]] GameFacts facts_of(const std::string& game);

}  // namespace plyground::test
