#pragma once

#include "app/gui/session/workspace.hpp"

namespace plyground::gui {

/// Runs the actions whose keys were pressed.
void take_shortcuts(Workspace& workspace);

/// The menus, and the toolbar beside them.
void draw_menu_bar(Workspace& workspace);

}  // namespace plyground::gui
