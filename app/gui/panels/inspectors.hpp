#pragma once

#include <memory>

#include "app/gui/panels/panel.hpp"

// The panels that serve every game.
namespace plyground::gui {

[[nodiscard]] std::unique_ptr<Panel> make_history_panel();
[[nodiscard]] std::unique_ptr<Panel> make_undo_panel();
[[nodiscard]] std::unique_ptr<Panel> make_hints_panel();
[[nodiscard]] std::unique_ptr<Panel> make_state_panel();
[[nodiscard]] std::unique_ptr<Panel> make_moves_panel();
[[nodiscard]] std::unique_ptr<Panel> make_log_panel();

/// Stands in for a list of moves while Session::moves_visible() is false.
void explain_hidden_moves(Workspace& workspace, const Session& session);

}  // namespace plyground::gui
