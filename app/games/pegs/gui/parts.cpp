#include <plyground/gui.hpp>

#include "app/games/pegs/gui/pegs_board.hpp"

namespace plyground::pegs {

void add_parts(gui::Parts& parts) { parts.boards["pegs"] = gui::boards::make_pegs_board; }

}  // namespace plyground::pegs
