#include <plyground/gui.hpp>

#include "app/games/durak/gui/beliefs_panel.hpp"
#include "app/games/durak/gui/durak_board.hpp"

namespace plyground::durak {

void add_parts(gui::Parts& parts) {
    parts.boards["durak"] = gui::boards::make_durak_board;
    parts.panels.emplace_back(gui::make_beliefs_panel);
}

}  // namespace plyground::durak
