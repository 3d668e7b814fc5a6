#pragma once

#include "app/gui/boards/drawing/shape.hpp"
#include "core/cards/card.hpp"

namespace plyground::gui::boards {

/// The double-headed jack, queen or king, on a face that is 100 units wide and centred on the origin.
void draw_court(const Canvas& canvas, Placement face, Card card);

/// Only the figure's head, about 60 units wide, for a small card.
void draw_court_emblem(const Canvas& canvas, Placement place, Card card);

/// A crown about 30 units wide, centred on the origin.
[[nodiscard]] const Shape& crown_shape();

}  // namespace plyground::gui::boards
