#pragma once

#include <memory>
#include <string_view>

#include "core/game/game.hpp"

// What the game offers of PDN. See GameInfo.

namespace plyground::checkers::pdn {

[[nodiscard]] std::shared_ptr<const FileFormat> file_format();

/// Reads typed moves as the text of one game that starts from `position`.
[[nodiscard]] TypedMoves read_moves(const PositionPtr& position, std::string_view text);

}  // namespace plyground::checkers::pdn
