#include "app/gui/style/list_cursor.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <utility>

namespace plyground::gui {

void ListCursor::take_keys(std::size_t rows) {
    constexpr int kPage = 10;
    constexpr std::array<std::pair<ImGuiKey, int>, 4> kSteps{
        {{ImGuiKey_UpArrow, -1}, {ImGuiKey_DownArrow, 1}, {ImGuiKey_PageUp, -kPage}, {ImGuiKey_PageDown, kPage}}};
    auto row = static_cast<std::ptrdiff_t>(row_);
    for (const auto& [key, step] : kSteps) {
        if (ImGui::Shortcut(key, ImGuiInputFlags_Repeat)) row += step;
    }
    row = std::max<std::ptrdiff_t>(std::min(row, static_cast<std::ptrdiff_t>(rows) - 1), 0);
    if (std::cmp_not_equal(row, row_)) set_row(row);
}

void ListCursor::set_row(std::size_t row) {
    row_ = row;
    moved_ = true;
}

void ListCursor::scroll_to_row(float row_height, float reserved) {
    if (!std::exchange(moved_, false)) return;
    const float top = static_cast<float>(row_) * row_height;
    const float least = top + row_height + reserved - ImGui::GetWindowHeight();
    ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), least), top));
}

}  // namespace plyground::gui
