#pragma once

#include "app/gui/session/action.hpp"

namespace plyground::gui {

/// New games, files, endings and Quit.
void add_game_actions(ActionList& actions);
/// Undo, the clipboard, edit mode and notes.
void add_edit_actions(ActionList& actions);
/// Stepping through the history.
void add_step_actions(ActionList& actions);
void add_hint_actions(ActionList& actions);
/// Layouts, looks and Help.
void add_view_actions(ActionList& actions);

}  // namespace plyground::gui
