#include "app/gui/session/action.hpp"

namespace plyground::gui {

std::string Action::key_text() const { return keys.empty() ? "" : chord_text(keys.front()); }

std::string chord_text(ImGuiKeyChord chord) {
    std::string held;
    if ((chord & ImGuiMod_Ctrl) != 0) held += "Ctrl+";
    if ((chord & ImGuiMod_Shift) != 0) held += "Shift+";
    if ((chord & ImGuiMod_Alt) != 0) held += "Alt+";
    const auto key = static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_);
    switch (key) {
        case ImGuiKey_LeftArrow: return held + "Left";
        case ImGuiKey_RightArrow: return held + "Right";
        case ImGuiKey_UpArrow: return held + "Up";
        case ImGuiKey_DownArrow: return held + "Down";
        case ImGuiKey_Equal: return held + "Plus";
        case ImGuiKey_Comma: return held + ",";
        case ImGuiKey_Slash: return held + "/";
        default: return held + ImGui::GetKeyName(key);
    }
}

}  // namespace plyground::gui
