#pragma once

#include "core/game/game.hpp"

namespace plyground {

/// The games that come with Plyground. Their solvers keep tables between searches, so build the list once.
[[nodiscard]] GameList all_games();

}  // namespace plyground
