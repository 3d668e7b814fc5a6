#pragma once

#include "core/game/types.hpp"

namespace plyground::pegs {

/// The rules with their solver.
[[nodiscard]] GamePtr make_game();

}  // namespace plyground::pegs
