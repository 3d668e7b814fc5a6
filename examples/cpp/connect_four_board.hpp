#pragma once

#include <algorithm>
#include <plyground/gui.hpp>
#include <string>

#include "connect_four.hpp"

namespace example {

/// Draws a position and turns a click into a move. The window does the rest: undo, hints, players and files.
class ConnectFourBoard final : public plyground::gui::Board {
public:
    plyground::gui::BoardAction draw(const plyground::gui::Scene& scene) override {
        constexpr int kColumns = ConnectFour::kColumns;
        constexpr int kRows = ConnectFour::kRows;
        const ImVec2 room = ImGui::GetContentRegionAvail();
        const float cell = std::max(std::min(room.x / (kColumns + 1), room.y / (kRows + 1)), 1.0F);
        const ImVec2 size{cell * kColumns, cell * kRows};
        const ImVec2 corner = ImGui::GetCursorScreenPos() + (room - size) / 2;
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(corner, corner + size, IM_COL32(36, 82, 180, 255), cell / 5);

        const ConnectFour::State& state = plyground::typed<ConnectFour>(*scene.position).state();
        plyground::gui::BoardAction action;
        for (int column = 0; column < kColumns; ++column) {
            const std::string name = ConnectFour::move_text(state, column);
            const ImVec2 top = corner + ImVec2(cell * column, 0);
            ImGui::SetCursorScreenPos(top);
            if (ImGui::InvisibleButton(name.c_str(), {cell, size.y}) && scene.accepts_moves) action = drop(scene, name);
            if ((ImGui::IsItemHovered() && scene.accepts_moves) || std::ranges::count(scene.lit_spots, name) > 0) {
                list.AddRectFilled(top, top + ImVec2(cell, size.y), IM_COL32(255, 255, 255, 50), cell / 5);
            }
            const bool hinted = !scene.hints.empty() && scene.hints.front().text == name;
            if (hinted) list.AddCircleFilled(top + ImVec2(cell / 2, -cell / 4), cell / 8, scene.theme.accent);
            list.AddText(top + ImVec2((cell - ImGui::CalcTextSize(name.c_str()).x) / 2, size.y), scene.theme.muted,
                         name.c_str());
            for (int row = 0; row < kRows; ++row) {
                const char disc = ConnectFour::disc(state, column, row);
                const ImU32 colour = disc == 'x' ? IM_COL32(226, 66, 60, 255) : IM_COL32(246, 204, 62, 255);
                list.AddCircleFilled(top + ImVec2(cell / 2, size.y - cell * (row + 0.5F)), cell * 0.4F,
                                     disc == '.' ? scene.theme.surface : colour);
            }
        }
        return action;
    }

private:
    static plyground::gui::BoardAction drop(const plyground::gui::Scene& scene, const std::string& column) {
        try {
            return scene.position->parse_move(column);
        } catch (const plyground::InputError& error) {
            return plyground::gui::Refusal{error.what()};
        }
    }
};

}  // namespace example
