#pragma once

#include "app/gui/session/workspace.hpp"

// Each opens a dialog, for the focused session where it needs one.
namespace plyground::gui {

void show_new_game(Workspace& workspace);
void show_tags(Workspace& workspace);
void show_comment(Workspace& workspace, NodeId node);
void show_settings(Workspace& workspace);
void show_palette(Workspace& workspace);
void show_rules(Workspace& workspace);
void show_keys(Workspace& workspace);
void show_about(Workspace& workspace);

}  // namespace plyground::gui
