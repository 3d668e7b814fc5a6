#pragma once

#include <string>

#include "app/gui/session/workspace.hpp"

// Files and the clipboard. The reading and writing is done in the background, and a failure becomes a notice.
namespace plyground::gui {

/// The recent files follow it in its menu.
inline constexpr const char* kOpenAction = "Open…";

/// A record, or a PDN file. One with several games opens as a list.
void open_file(Workspace& workspace, const std::string& path);

/// Its slow half, for any thread. Throws InputError.
[[nodiscard]] Workspace::Sequel read_games_file(const std::string& path, const GameList& games);

/// A position of the focused game, moves from its current position, a record or PDN.
void paste_text(Workspace& workspace, const std::string& text);

/// As PDN or as a record, by the extension.
void save_file(Workspace& workspace, Session& session, const std::string& path);

}  // namespace plyground::gui
