#pragma once

#include <imgui.h>

#include <functional>
#include <string>
#include <vector>

namespace plyground::gui {

class Workspace;

/// Something that a person can ask for. The one list of them feeds the menus, the toolbar, the shortcuts and the
/// palette.
struct Action {
    /// Unique among actions.
    std::string name;
    /// `Game`, `Edit`, `Play`, `View` or `Help`, or a submenu such as `View/Layout`. Empty for the palette alone.
    std::string menu;
    const char* icon = "";
    /// One line, for tooltips and the palette.
    std::string help;
    /// The first is the one shown. None fires while a dialog is open, and none without Ctrl while a person types.
    std::vector<ImGuiKeyChord> keys;
    /// An exception becomes a notice.
    std::function<void(Workspace&)> run;
    /// These two may be empty.
    std::function<bool(Workspace&)> enabled;
    std::function<bool(Workspace&)> checked;
    /// A line parts it from the action before it in its menu.
    bool starts_group = false;
    bool in_toolbar = false;
    /// It fires again while its key is held.
    bool repeats = false;

    [[nodiscard]] bool available(Workspace& workspace) const { return !enabled || enabled(workspace); }
    /// `Ctrl+Z`, or nothing.
    [[nodiscard]] std::string key_text() const;
};

using ActionList = std::vector<Action>;

/// Each draws the action, and runs it when it is clicked.
void action_button(Workspace& workspace, const Action& action);
void action_menu_item(Workspace& workspace, const Action& action);

}  // namespace plyground::gui
