#include "app/gui/workbench/parts.hpp"

#define PLYGROUND_GAME(name)           \
    namespace plyground::name {        \
    void add_parts(gui::Parts& parts); \
    }
#include "app/games/game_list.inc"
#undef PLYGROUND_GAME

namespace plyground::gui {

Parts built_in_parts() {
    Parts parts;
#define PLYGROUND_GAME(name) plyground::name::add_parts(parts);
#include "app/games/game_list.inc"  // NOLINT(readability-duplicate-include)
#undef PLYGROUND_GAME
    return parts;
}

}  // namespace plyground::gui
