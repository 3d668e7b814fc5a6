#include "app/gui/boards/drawing/shape.hpp"

#include <charconv>
#include <numeric>

namespace plyground::gui::boards {
namespace {

constexpr float kUnseenError = 0.2F;  // In pixels.

float cross(ImVec2 a, ImVec2 b) { return (a.x * b.y) - (a.y * b.x); }

ImVec2 take_point(std::string_view& text) {
    ImVec2 point;
    for (float* coordinate : {&point.x, &point.y}) {
        while (text.starts_with(' ')) text.remove_prefix(1);
        text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), *coordinate).ptr - text.data());
    }
    return point;
}

void add_curve(std::vector<ImVec2>& points, ImVec2 b, ImVec2 c, ImVec2 d, float tolerance) {
    const ImVec2 a = points.back();
    const float bend = 0.75F * std::max(length(a - (b * 2) + c), length(b - (c * 2) + d));
    const int steps = std::max(1, static_cast<int>(std::ceil(std::sqrt(bend / tolerance))));
    for (int step = 1; step <= steps; ++step) {
        const float t = static_cast<float>(step) / static_cast<float>(steps);
        const float u = 1 - t;
        points.push_back((a * (u * u * u)) + (b * (3 * u * u * t)) + (c * (3 * u * t * t)) + (d * (t * t * t)));
    }
}

/// The outline's corners, clockwise on the screen.
std::vector<ImVec2> flatten(std::string_view commands, bool mirror, float tolerance) {
    std::vector<ImVec2> points;
    while (!commands.empty()) {
        const char command = commands.front();
        commands.remove_prefix(1);
        if (command == ' ') continue;
        const ImVec2 first = take_point(commands);
        if (command == 'Q') {
            const ImVec2 end = take_point(commands);
            add_curve(points, between(first, points.back(), 1 / 3.0F), between(first, end, 1 / 3.0F), end, tolerance);
        } else if (command == 'C') {
            const ImVec2 second = take_point(commands);
            add_curve(points, first, second, take_point(commands), tolerance);
        } else {
            points.push_back(first);
        }
    }
    if (mirror) {
        for (std::size_t index = points.size() - 2; index > 0; --index) points.push_back(points[index] * ImVec2(-1, 1));
    }
    if (points.front() == points.back()) points.pop_back();

    float area = cross(points.back(), points.front());
    for (std::size_t index = 1; index < points.size(); ++index) area += cross(points[index - 1], points[index]);
    if (area < 0) std::reverse(points.begin(), points.end());
    return points;
}

/// For each corner, the step that moves both its edges out by one; shortened at sharp tips.
std::vector<ImVec2> corner_normals(const std::vector<ImVec2>& points) {
    const auto edge_normal = [&](std::size_t from) {
        const ImVec2 edge = points[(from + 1) % points.size()] - points[from];
        return ImVec2(edge.y, -edge.x) / std::max(length(edge), 1e-6F);
    };
    std::vector<ImVec2> normals;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const ImVec2 mean = (edge_normal((index + points.size() - 1) % points.size()) + edge_normal(index)) / 2;
        normals.push_back(mean / std::max((mean.x * mean.x) + (mean.y * mean.y), 0.3F));
    }
    return normals;
}

/// Clips ears, always the one with the shortest base: long slivers would fold over when the edge moves inwards.
std::vector<int> triangulate(const std::vector<ImVec2>& points) {
    std::vector<int> left(points.size());
    std::iota(left.begin(), left.end(), 0);
    const auto corners_at = [&](std::size_t tip) {
        return std::array{left[(tip + left.size() - 1) % left.size()], left[tip], left[(tip + 1) % left.size()]};
    };
    const auto is_ear = [&](ImVec2 a, ImVec2 b, ImVec2 c) {
        return cross(b - a, c - b) >= 0 && std::none_of(left.begin(), left.end(), [&](int other) {
                   const ImVec2 point = points[other];
                   return point != a && point != b && point != c && cross(b - a, point - a) >= 0 &&
                          cross(c - b, point - b) >= 0 && cross(a - c, point - c) >= 0;
               });
    };

    std::vector<int> triangles;
    while (left.size() >= 3) {
        std::size_t best = 0;
        float shortest = FLT_MAX;
        for (std::size_t tip = 0; tip < left.size(); ++tip) {
            const auto [a, b, c] = corners_at(tip);
            const float base = length(points[c] - points[a]);
            if (base >= shortest || !is_ear(points[a], points[b], points[c])) continue;
            best = tip;
            shortest = base;
        }
        for (const int corner : corners_at(best)) triangles.push_back(corner);
        left.erase(left.begin() + static_cast<std::ptrdiff_t>(best));
    }
    return triangles;
}

}  // namespace

Shape::Shape(std::string_view commands, bool mirror) {
    for (std::size_t level = 0; level < meshes_.size(); ++level) {
        Mesh& mesh = meshes_[level];
        mesh.points = flatten(commands, mirror, kTolerances[level]);
        mesh.normals = corner_normals(mesh.points);
        for (const int corner : triangulate(mesh.points)) mesh.indices.push_back(static_cast<ImDrawIdx>(2 * corner));
        for (std::size_t point = 0; point < mesh.points.size(); ++point) {
            const std::size_t here = 2 * point;
            const std::size_t next = 2 * ((point + 1) % mesh.points.size());
            for (const std::size_t index : {here, here + 1, next + 1, here, next + 1, next}) {
                mesh.indices.push_back(static_cast<ImDrawIdx>(index));
            }
        }
    }
}

void Shape::fill(const Canvas& canvas, Placement placement, ImU32 colour, float swell) const {
    std::size_t level = 0;
    while (level + 1 < meshes_.size() && placement.pixels(kTolerances[level]) > kUnseenError) ++level;
    const Mesh& mesh = meshes_[level];

    ImDrawList& list = canvas.list();
    list.PrimReserve(static_cast<int>(mesh.indices.size()), static_cast<int>(2 * mesh.points.size()));
    const unsigned base = list._VtxCurrentIdx;
    for (const ImDrawIdx index : mesh.indices) list.PrimWriteIdx(static_cast<ImDrawIdx>(base + index));

    const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
    const float outwards = placement.scale < 0 ? -1 : 1;
    const float half_pixel = 0.5F * list._FringeScale;
    const ImU32 clear = thinned(colour, 0);
    for (std::size_t index = 0; index < mesh.points.size(); ++index) {
        const ImVec2 point = placement.at(mesh.points[index].x, mesh.points[index].y);
        list.PrimWriteVtx(point + (mesh.normals[index] * (outwards * (swell - half_pixel))), white, colour);
        list.PrimWriteVtx(point + (mesh.normals[index] * (outwards * (swell + half_pixel))), white, clear);
    }
}

}  // namespace plyground::gui::boards
