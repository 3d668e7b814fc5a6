#pragma once

#include "app/gui/session/workspace.hpp"

namespace plyground::gui {

/// Opens Workspace::game_list() as a list to search and choose from.
void show_game_list(Workspace& workspace);

}  // namespace plyground::gui
