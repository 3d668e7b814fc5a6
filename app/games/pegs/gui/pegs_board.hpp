#pragma once

#include <memory>

#include "app/gui/boards/board.hpp"

namespace plyground::gui::boards {

[[nodiscard]] std::unique_ptr<Board> make_pegs_board();
[[nodiscard]] std::unique_ptr<BoardEditor> make_pegs_editor(const Position& position);

}  // namespace plyground::gui::boards
