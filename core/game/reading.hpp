#pragma once

#include <span>
#include <string>

#include "core/game/position.hpp"

namespace plyground {

/// read_typed_moves() for a text that is already cut into moves.
[[nodiscard]] TypedMoves read_each_move(const PositionPtr& position, std::span<const std::string> moves);

/// Leaves out the remarks that end with one of these as `key=value`: what was given has not been assumed.
[[nodiscard]] Remarks unless_given(Remarks remarks, const Settings& given);

}  // namespace plyground
