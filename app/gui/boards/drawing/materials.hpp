#pragma once

#include "app/gui/boards/drawing/canvas.hpp"

namespace plyground::gui::boards {

/// Covers the canvas with cloth under a lamp. It is brighter in the light theme.
void draw_felt(const Canvas& canvas, ImU32 colour);

/// Covers the canvas with the theme's own colour, for a wooden board to stand on.
void draw_backdrop(const Canvas& canvas);

/// A wooden slab with its shadow.
void draw_wood(const Canvas& canvas, Box box, float rounding, ImU32 colour);

/// Streaks of grain along a box; `seed` picks the pattern.
void draw_grain(const Canvas& canvas, Box box, int streaks, unsigned seed);

/// A casino chip, in the colour of its value.
void draw_chip(const Canvas& canvas, ImVec2 centre, float radius, int value);

}  // namespace plyground::gui::boards
