#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

namespace plyground::gui {

/// As much of the end of a player's name as fits, because `best:level=club` and `best:level=casual` differ only there.
[[nodiscard]] std::string fitted_name(std::string_view name, float width, ImFont& font = *ImGui::GetFont(),
                                      float size = ImGui::GetFontSize());

}  // namespace plyground::gui
