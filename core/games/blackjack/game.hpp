#pragma once

#include "core/game/game.hpp"

namespace plyground::blackjack {

[[nodiscard]] GamePtr make_game();

}  // namespace plyground::blackjack
