#include <algorithm>
#include <cmath>

#include "app/gui/actions/actions.hpp"
#include "app/gui/dialogs/dialogs.hpp"
#include "app/gui/style/icons.hpp"
#include "app/gui/workbench/arrangements.hpp"

namespace plyground::gui {
namespace {

Action preference_switch(std::string name, std::string help, bool Preferences::* flag) {
    return {.name = std::move(name),
            .menu = "View",
            .help = std::move(help),
            .run = [flag](Workspace& workspace) { workspace.preferences().*flag ^= true; },
            .checked = [flag](Workspace& workspace) { return workspace.preferences().*flag; }};
}

auto zooming(int steps) {
    return [steps](Workspace& workspace) {
        float& zoom = workspace.preferences().zoom;
        zoom = std::clamp((std::round(zoom * 10) + steps) / 10, Preferences::kLeastZoom, Preferences::kMostZoom);
    };
}

void add_layout_actions(ActionList& actions) {
    const auto choosing = [](const std::string& name) {
        return [name](Workspace& workspace) { workspace.requests().layout = name; };
    };
    actions.push_back({.name = "Reset layout",
                       .menu = "View",
                       .icon = icon::kLayout,
                       .help = "Put every window back in its place",
                       .run = choosing(kDefaultLayout),
                       .starts_group = true});
    for (const Arrangement& layout : arrangements()) {
        actions.push_back({.name = layout.title, .menu = "View", .help = layout.help, .run = choosing(layout.name)});
    }
}

void add_look_actions(ActionList& actions) {
    actions.insert(
        actions.end(),
        {{.name = "Flip the board",
          .menu = "View",
          .icon = icon::kFlip,
          .help = "Look from the other side",
          .keys = {ImGuiKey_F},
          .run = [](Workspace& workspace) { workspace.session().flipped ^= true; },
          .checked = [](Workspace& workspace) { return workspace.session().flipped; },
          .starts_group = true},
         preference_switch("Badge", "Say above the board how a one-player game stands", &Preferences::badge),
         preference_switch("Evaluation bar", "Show beside the board who is ahead", &Preferences::evaluation_bar),
         preference_switch("Animations", "Let pieces and cards slide", &Preferences::animate),
         preference_switch("Dark theme", "Dark or light colours", &Preferences::dark),
         {.name = "Zoom in",
          .menu = "View",
          .help = "Make text and controls larger",
          .keys = {ImGuiMod_Ctrl | ImGuiKey_Equal, ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Equal,
                   ImGuiMod_Ctrl | ImGuiKey_KeypadAdd},
          .run = zooming(1),
          .starts_group = true},
         {.name = "Zoom out",
          .menu = "View",
          .help = "Make text and controls smaller",
          .keys = {ImGuiMod_Ctrl | ImGuiKey_Minus, ImGuiMod_Ctrl | ImGuiKey_KeypadSubtract},
          .run = zooming(-1)},
         {.name = "Normal size",
          .menu = "View",
          .help = "Undo any zoom",
          .keys = {ImGuiMod_Ctrl | ImGuiKey_0},
          .run = [](Workspace& workspace) { workspace.preferences().zoom = 1; }}});
}

void add_help_actions(ActionList& actions) {
    actions.insert(actions.end(), {{.name = "Command palette",
                                    .menu = "Help",
                                    .icon = icon::kSearch,
                                    .help = "Every action, with its shortcut",
                                    .keys = {ImGuiMod_Ctrl | ImGuiKey_K, ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_P},
                                    .run = show_palette},
                                   {.name = "Rules of this game",
                                    .menu = "Help",
                                    .icon = icon::kBook,
                                    .help = "How it is played, and its options",
                                    .keys = {ImGuiKey_F1},
                                    .run = show_rules},
                                   {.name = "Keyboard",
                                    .menu = "Help",
                                    .icon = icon::kKeyboard,
                                    .help = "The keys of the boards and of the window",
                                    .run = show_keys},
                                   {.name = "About",
                                    .menu = "Help",
                                    .icon = icon::kInfo,
                                    .help = "The version, and what is built in",
                                    .run = show_about,
                                    .starts_group = true}});
}

}  // namespace

void add_view_actions(ActionList& actions) {
    add_layout_actions(actions);
    add_look_actions(actions);
    add_help_actions(actions);
}

}  // namespace plyground::gui
