#pragma once

#include <functional>
#include <string>

#include "app/gui/session/session.hpp"
#include "core/game/json.hpp"

// The formats of the settings and of a session's autosave. Readers throw for a damaged or a newer file.
namespace plyground::gui {

[[nodiscard]] std::string preferences_to_text(const Preferences& preferences);
[[nodiscard]] Preferences preferences_from_text(std::string_view text);

/// Changes whenever the session's autosave would, the clock aside. It is quick however long the game is.
[[nodiscard]] std::string session_fingerprint(const Session& session);

/// Makes the autosave's text later, on any thread. It is a record file with one more key, so it opens like any other.
[[nodiscard]] std::function<std::string()> session_writer(const Session& session);

void restore_session(Session& session, const Json& json, const GameList& games);

}  // namespace plyground::gui
