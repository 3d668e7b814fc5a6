// Each game with work in it that another replaced is a record file in a folder of its game. None is ever removed.
#pragma once

#include <filesystem>

#include "app/gui/session/workspace.hpp"

namespace plyground::gui {

/// Where to keep one now. Names are never used twice, and sort by time.
[[nodiscard]] std::filesystem::path earlier_game_path(const Workspace& workspace, const Game& game);

/// Opens the latest one of the focused board.
void bring_back_game_before(Workspace& workspace);

/// Lists those of the focused board, to open one.
void show_earlier_games(Workspace& workspace);

}  // namespace plyground::gui
