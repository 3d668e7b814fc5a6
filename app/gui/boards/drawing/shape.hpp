#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "app/gui/boards/drawing/canvas.hpp"

namespace plyground::gui::boards {

/// Where a drawing's own coordinates land on the screen. A negative scale turns it upside down.
struct Placement {
    ImVec2 origin;
    float scale = 1;

    [[nodiscard]] ImVec2 at(float x, float y) const { return {origin.x + (x * scale), origin.y + (y * scale)}; }
    /// A drawing within this one.
    [[nodiscard]] Placement inset(float x, float y, float factor) const { return {at(x, y), scale * factor}; }
    [[nodiscard]] float pixels(float units) const { return units * std::abs(scale); }
};

/// A closed outline with curves, cut into triangles once so that it is cheap to fill at any size.
class Shape {
public:
    /// Reads the absolute M, L, Q and C commands of an SVG path. The outline must not cross itself.
    [[nodiscard]] static Shape path(std::string_view commands) { return {commands, false}; }
    /// The same for the right half of a symmetrical outline, which starts and ends where x is 0.
    [[nodiscard]] static Shape mirrored(std::string_view commands) { return {commands, true}; }

    /// `swell` moves the edge outwards by that many pixels: a swollen dark copy beneath a shape outlines it.
    void fill(const Canvas& canvas, Placement placement, ImU32 colour, float swell = 0) const;

private:
    Shape(std::string_view commands, bool mirror);

    struct Mesh {
        std::vector<ImVec2> points;
        std::vector<ImVec2> normals;
        /// Vertex 2n lies just inside point n and 2n + 1 just outside; the strip between them smooths the edge.
        std::vector<ImDrawIdx> indices;
    };

    /// How far each mesh may stray from the curves, in the shape's own units.
    static constexpr std::array kTolerances{1.6F, 0.4F, 0.1F, 0.025F};
    std::array<Mesh, kTolerances.size()> meshes_;
};

}  // namespace plyground::gui::boards
