#pragma once

#include "app/gui/session/workspace.hpp"

namespace plyground::gui {

/// Edit mode: the session's draft, under a bar that explains an impossible one, and applies or drops it.
void draw_editor(Workspace& workspace, Session& session);

}  // namespace plyground::gui
