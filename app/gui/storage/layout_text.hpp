#pragma once

#include <map>
#include <string>
#include <string_view>

namespace plyground::gui {

/// Our own part of an imgui.ini: its format, and which windows are open.
[[nodiscard]] std::string layout_section(const std::map<std::string, bool>& open);

/// Returns which windows are open. ImGui trusts an imgui.ini blindly, so this throws InputError for one that is cut
/// off, foreign, newer, or whose docks are not a tree.
[[nodiscard]] std::map<std::string, bool> check_layout(std::string_view text);

}  // namespace plyground::gui
