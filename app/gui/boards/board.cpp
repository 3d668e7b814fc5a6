#include "app/gui/boards/board.hpp"

#include "app/gui/boards/blackjack/blackjack_board.hpp"
#include "app/gui/boards/checkers/checkers_board.hpp"
#include "app/gui/boards/durak/durak_board.hpp"
#include "app/gui/boards/pegs/pegs_board.hpp"
#include "app/gui/boards/plain_board.hpp"
#include "app/gui/boards/pyramid/pyramid_board.hpp"

namespace plyground::gui {

std::unique_ptr<Board> make_board(const Game& game) {
    if (game.name() == "pyramid") return boards::make_pyramid_board();
    if (game.name() == "pegs") return boards::make_pegs_board();
    if (game.name() == "blackjack") return boards::make_blackjack_board();
    if (game.name() == "checkers") return boards::make_checkers_board();
    if (game.name() == "durak") return boards::make_durak_board();
    return std::make_unique<PlainBoard>();
}

}  // namespace plyground::gui
