#pragma once

#include "app/gui/session/action.hpp"
#include "core/game/game.hpp"

namespace plyground::gui {

/// New games, files, endings and Quit.
void add_game_actions(ActionList& actions);
/// Undo, the clipboard, edit mode and notes.
void add_edit_actions(ActionList& actions);
/// "Copy as" for each file format of a game. It goes after add_edit_actions().
void add_format_actions(ActionList& actions, const GameList& games);
/// Stepping through the history.
void add_step_actions(ActionList& actions);
void add_hint_actions(ActionList& actions);
/// Layouts, looks and Help.
void add_view_actions(ActionList& actions);

}  // namespace plyground::gui
