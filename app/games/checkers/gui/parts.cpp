#include <plyground/gui.hpp>

#include "app/games/checkers/gui/checkers_board.hpp"

namespace plyground::checkers {

void add_parts(gui::Parts& parts) { parts.boards["checkers"] = gui::boards::make_checkers_board; }

}  // namespace plyground::checkers
