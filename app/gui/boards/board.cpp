#include "app/gui/boards/board.hpp"

#include "app/gui/boards/plain_board.hpp"

namespace plyground::gui {

std::unique_ptr<Board> make_board(const Game& /*game*/) { return std::make_unique<PlainBoard>(); }

}  // namespace plyground::gui
