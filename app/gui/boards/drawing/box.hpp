#pragma once

#include <imgui.h>

#include <algorithm>
#include <cmath>

namespace plyground::gui::boards {

inline constexpr float kHalfTurn = 3.14159265F;

[[nodiscard]] inline float length(ImVec2 vector) { return std::hypot(vector.x, vector.y); }
[[nodiscard]] inline ImVec2 between(ImVec2 from, ImVec2 to, float share) { return from + ((to - from) * share); }
[[nodiscard]] inline ImVec2 unit_vector(float angle) { return {std::cos(angle), std::sin(angle)}; }
[[nodiscard]] inline ImVec2 snapped(ImVec2 point) { return {std::round(point.x), std::round(point.y)}; }

/// A rectangle on the screen.
struct Box {
    ImVec2 min;
    ImVec2 max;

    [[nodiscard]] static Box at(ImVec2 corner, ImVec2 size) { return {corner, corner + size}; }
    [[nodiscard]] static Box around(ImVec2 centre, ImVec2 size) { return at(centre - (size / 2), size); }
    [[nodiscard]] static Box around(ImVec2 centre, float side) { return around(centre, {side, side}); }

    [[nodiscard]] float width() const { return max.x - min.x; }
    [[nodiscard]] float height() const { return max.y - min.y; }
    [[nodiscard]] ImVec2 size() const { return max - min; }
    /// (0, 0) is the top left corner and (1, 1) the bottom right.
    [[nodiscard]] ImVec2 point(float across, float down) const { return min + (size() * ImVec2(across, down)); }
    [[nodiscard]] ImVec2 centre() const { return point(0.5F, 0.5F); }
    [[nodiscard]] bool contains(ImVec2 spot) const {
        return spot.x >= min.x && spot.x < max.x && spot.y >= min.y && spot.y < max.y;
    }

    [[nodiscard]] Box grown(float margin) const { return {min - ImVec2(margin, margin), max + ImVec2(margin, margin)}; }
    [[nodiscard]] Box moved(ImVec2 offset) const { return {min + offset, max + offset}; }
    /// On whole pixels, so that its edges are sharp.
    [[nodiscard]] Box aligned() const { return at(snapped(min), snapped(size())); }

    /// These take a strip off this box and return it.
    Box cut_top(float strip) {
        min.y += strip;
        return {{min.x, min.y - strip}, {max.x, min.y}};
    }
    Box cut_left(float strip) {
        min.x += strip;
        return {{min.x - strip, min.y}, {min.x, max.y}};
    }
    Box cut_bottom(float strip) {
        max.y -= strip;
        return {{min.x, max.y}, {max.x, max.y + strip}};
    }
    Box cut_right(float strip) {
        max.x -= strip;
        return {{max.x, min.y}, {max.x + strip, max.y}};
    }

    /// One of `count` equal columns.
    [[nodiscard]] Box column(int index, int count) const {
        return at({min.x + (width() * index / count), min.y}, {width() / count, height()});
    }

    /// The largest scale at which something of this size fits inside; never less than a pixel.
    [[nodiscard]] float scale_to_fit(ImVec2 content) const {
        return std::max(1.0F, std::min(width() / content.x, height() / content.y));
    }

    friend bool operator==(const Box& a, const Box& b) { return a.min == b.min && a.max == b.max; }
};

}  // namespace plyground::gui::boards
