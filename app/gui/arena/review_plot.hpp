#pragma once

#include "app/gui/arena/game_review.hpp"

namespace plyground::gui {

/// Plots the value over the game for one seat, with a mark at each bad move. A click goes to the nearest move.
void draw_review_plot(const Theme& theme, Session& session, const ReviewedLine& line, Seat seat, ImVec2 size);

}  // namespace plyground::gui
