#pragma once

#include <memory>

#include "app/gui/boards/board.hpp"

namespace plyground::gui::boards {

[[nodiscard]] std::unique_ptr<Board> make_checkers_board();
[[nodiscard]] std::unique_ptr<BoardEditor> make_checkers_editor(const Position& position, bool flipped);

}  // namespace plyground::gui::boards
