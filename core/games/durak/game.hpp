#pragma once

#include "core/game/game.hpp"

namespace plyground::durak {

[[nodiscard]] GamePtr make_game();

}  // namespace plyground::durak
