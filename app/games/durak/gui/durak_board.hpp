#pragma once

#include <memory>

#include "app/gui/boards/board.hpp"
#include "app/gui/boards/drawing/colours.hpp"

namespace plyground::gui::boards {

[[nodiscard]] std::unique_ptr<Board> make_durak_board();
[[nodiscard]] std::unique_ptr<BoardEditor> make_durak_editor(const Position& position);

inline constexpr ImU32 kDurakFelt = paint(0x2b5d57);

}  // namespace plyground::gui::boards
