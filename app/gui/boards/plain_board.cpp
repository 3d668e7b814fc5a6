#include "app/gui/boards/plain_board.hpp"
#include "app/gui/style/widgets.hpp"

#include <imgui.h>

namespace plyground::gui {
namespace {

std::string describe_position(const Position& position, Viewer viewer) {
    std::string text = position.diagram(viewer);
    if (!text.empty()) return text;
    const Field fields = position.fields(viewer);
    for (const std::string& path : leaf_paths(fields)) text += path + ": " + fields.find(path)->text() + '\n';
    return text;
}

/// Buttons that wrap like words. The best hint is underlined.
BoardAction draw_move_buttons(const Scene& scene) {
    std::vector<Move> moves = scene.position->moves();
    if (const std::optional<Move> next = scene.position->next_round()) moves.push_back(*next);

    BoardAction action;
    const float padding = 2 * ImGui::GetStyle().FramePadding.x;
    ImGui::BeginDisabled(!scene.accepts_moves);
    for (const Move move : moves) {
        const std::string text = scene.position->move_text(move);
        if (move != moves.front()) ImGui::SameLine();
        if (ImGui::CalcTextSize(text.c_str()).x + padding > ImGui::GetContentRegionAvail().x) ImGui::NewLine();
        const bool clicked = ImGui::Button(text.c_str());
        if (!is_stray_click(text) && clicked) action = move;
        if (!scene.hints.empty() && scene.hints.front().move == move) {
            const ImVec2 corner = ImGui::GetItemRectMax();
            ImGui::GetWindowDrawList()->AddLineH(ImGui::GetItemRectMin().x, corner.x, corner.y, scene.theme.accent, 2);
        }
    }
    ImGui::EndDisabled();
    return action;
}

}  // namespace

BoardAction PlainBoard::draw(const Scene& scene) {
    BoardAction action;
    if (ImGui::BeginChild("plain", {0, 0}, ImGuiChildFlags_AlwaysUseWindowPadding)) {
        ImGui::PushFont(scene.theme.fonts.mono, 0);
        ImGui::TextUnformatted(describe_position(*scene.position, scene.viewer).c_str());
        ImGui::PopFont();
        ImGui::Separator();
        if (scene.position->over()) ImGui::TextWrapped("%s", scene.position->outcome().c_str());
        action = draw_move_buttons(scene);
    }
    ImGui::EndChild();
    return action;
}

}  // namespace plyground::gui
