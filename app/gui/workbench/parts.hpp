#pragma once

#include "app/gui/panels/panel.hpp"

// The lists that make up the window. A new panel or group of actions is one line in parts.cpp.
namespace plyground::gui {

/// In the order of the View menu.
[[nodiscard]] PanelList all_panels();

/// In the order of their menus and of the toolbar.
[[nodiscard]] ActionList all_actions();

[[nodiscard]] std::unique_ptr<Driver> make_driver(Workspace& workspace, Session& session);

}  // namespace plyground::gui
