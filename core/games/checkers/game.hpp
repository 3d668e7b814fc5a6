#pragma once

#include "core/game/game.hpp"

namespace plyground::checkers {

[[nodiscard]] GamePtr make_checkers();

}  // namespace plyground::checkers
