#pragma once

#include "app/gui/session/workspace.hpp"

// What lies over the docked windows.
namespace plyground::gui {

void draw_dialogs(Workspace& workspace);
void draw_notices(Workspace& workspace);

}  // namespace plyground::gui
