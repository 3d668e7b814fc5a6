#include <plyground/gui.hpp>

#include "app/games/pyramid/gui/pyramid_board.hpp"

namespace plyground::pyramid {

void add_parts(gui::Parts& parts) { parts.boards["pyramid"] = gui::boards::make_pyramid_board; }

}  // namespace plyground::pyramid
