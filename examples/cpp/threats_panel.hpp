#pragma once

#include <plyground/gui.hpp>
#include <string>
#include <vector>

#include "connect_four.hpp"

namespace example {

/// Lists where each seat would win at once, and lights those columns under the mouse.
class ThreatsPanel final : public plyground::gui::Panel {
public:
    ThreatsPanel()
        : Panel({.title = "Threats",
                 .help = "The columns in which each seat would win",
                 .place = plyground::gui::Place::kRightBottom}) {}

    [[nodiscard]] bool applies_to(const plyground::Game& game) const override { return game.name() == "connect4"; }

    void draw(plyground::gui::Workspace& /*workspace*/, plyground::gui::Session& session) override {
        const plyground::Position& position = *session.position();
        for (plyground::Seat seat = 0; seat < position.seats(); ++seat) {
            const std::vector<std::string> columns =
                ConnectFour::winning_columns(plyground::typed<ConnectFour>(position).state(), seat);
            ImGui::Text("%s wins in: %s", position.seat_name(seat).c_str(),
                        columns.empty() ? "no column" : plyground::join(columns, ", ").c_str());
            if (ImGui::IsItemHovered()) session.light(columns);
        }
    }
};

}  // namespace example
