#pragma once

#include "core/game/game.hpp"

namespace plyground::test {

/// The smallest game there is, for testing what must work with any game: two seats take 1 to 3 sticks in turn from a
/// heap of `sticks` (default 10), and whoever takes the last one wins. Leaving a multiple of four wins.
/// A position is `STICKS SEAT`, a move is `take1` to `take3`, and the fields are `sticks` and `to_move`.
[[nodiscard]] GamePtr make_nim();

}  // namespace plyground::test
