#include "app/games/pegs/gui/pegs_art.hpp"

#include <array>

#include "app/gui/boards/drawing/marks.hpp"
#include "app/gui/boards/drawing/materials.hpp"

namespace plyground::gui::boards {
namespace {

/// From the outermost holes to the edge of the wood, in cells.
constexpr float kPegMargin = 1;
constexpr float kTriangleRow = 0.8660254F;
constexpr ImU32 kMaple = paint(0xcf9f66);
constexpr ImU32 kBurn = paint(0x4a2a10);

void draw_peg_coordinates(const Canvas& canvas, const PegGrid& grid) {
    std::array<std::optional<pegs::Hole>, pegs::kSide> lowest_in_column;
    std::array<std::optional<pegs::Hole>, pegs::kSide> first_in_row;
    for (const pegs::Hole hole : grid.places()) {
        lowest_in_column[pegs::column_of(hole)] = hole;
        if (!first_in_row[pegs::row_of(hole)]) first_in_row[pegs::row_of(hole)] = hole;
    }
    const float inset = 0.26F * grid.cell();
    const Lettering style{.size = std::clamp(0.3F * grid.cell(), 9.0F, std::max(9.0F, 1.2F * canvas.em())),
                          .colour = thinned(kBurn, 0.75F)};
    for (int line = 0; line < pegs::kSide; ++line) {
        if (const std::optional<pegs::Hole> hole = lowest_in_column[line]) {
            canvas.write({grid.centre(*hole).x, grid.board().max.y - inset}, pegs::hole_name(*hole).substr(0, 1),
                         style);
        }
        if (const std::optional<pegs::Hole> hole = first_in_row[line]) {
            canvas.write({grid.board().min.x + inset, grid.centre(*hole).y}, pegs::hole_name(*hole).substr(1), style);
        }
    }
}

/// A darker field under the holes, in the shape of the board.
void draw_peg_inlay(const Canvas& canvas, const PegGrid& grid, pegs::HoleSet holes) {
    struct Corner {
        int columns;
        int rows;
        ImDrawFlags rounded;
    };
    constexpr std::array<Corner, 4> kCorners{{{-1, -1, ImDrawFlags_RoundTopLeft},
                                              {1, -1, ImDrawFlags_RoundTopRight},
                                              {-1, 1, ImDrawFlags_RoundBottomLeft},
                                              {1, 1, ImDrawFlags_RoundBottomRight}}};
    for (const pegs::Hole hole : holes) {
        const int column = pegs::column_of(hole);
        const int row = pegs::row_of(hole);
        ImDrawFlags flags = 0;
        for (const Corner corner : kCorners) {
            if (holes.contains(column + corner.columns, row) || holes.contains(column, row + corner.rows)) continue;
            flags |= corner.rounded;
        }
        // Whole pixels, and the same ones for neighbours, so that no seam shows.
        const Box box = grid.box(hole).moved({0.01F, 0.01F});
        canvas.list().AddRectFilled(snapped(box.min), snapped(box.max), thinned(kBurn, 0.13F),
                                    flags == 0 ? 0 : 0.45F * grid.cell(), flags);
    }
}

}  // namespace

PegGrid::PegGrid(pegs::HoleSet places, bool triangle)
    : places_(places), triangle_(triangle), span_{{FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX}} {
    for (const pegs::Hole hole : places) {
        const ImVec2 place = in_cells(hole);
        span_.min = {std::min(span_.min.x, place.x), std::min(span_.min.y, place.y)};
        span_.max = {std::max(span_.max.x, place.x), std::max(span_.max.y, place.y)};
    }
    span_ = span_.grown(kPegMargin);
}

ImVec2 PegGrid::in_cells(pegs::Hole hole) const {
    const ImVec2 square(pegs::column_of(hole), pegs::row_of(hole));
    return triangle_ ? ImVec2(square.x - (square.y / 2), square.y * kTriangleRow) : square;
}

Box PegGrid::box(pegs::Hole hole) const {
    return Box::around(centre(hole), ImVec2(1, triangle_ ? kTriangleRow : 1) * cell());
}

void draw_peg_board(const Canvas& canvas, const PegGrid& grid, pegs::HoleSet holes, std::span<const pegs::Axis> axes,
                    std::optional<pegs::Hole> finish) {
    const float cell = grid.cell();
    draw_wood(canvas, grid.board().aligned(), 0.4F * cell, kMaple);
    draw_peg_coordinates(canvas, grid);
    if (!grid.triangle()) draw_peg_inlay(canvas, grid, holes);
    const float groove = std::max(1.0F, 0.035F * cell);
    for (const pegs::Hole hole : holes) {
        for (const pegs::Axis axis : axes) {
            if (!holes.contains(pegs::column_of(hole) + axis.columns, pegs::row_of(hole) + axis.rows)) continue;
            const ImVec2 from = grid.centre(hole);
            const ImVec2 to = grid.centre(hole + axis.step());
            canvas.line(from + ImVec2(0.6F, 0.9F) * groove, to + ImVec2(0.6F, 0.9F) * groove, shine(0.22F), groove);
            canvas.line(from, to, thinned(kBurn, 0.36F), groove);
        }
    }
    for (const pegs::Hole hole : holes) draw_peg_hole(canvas, grid.centre(hole), cell);
    if (finish && holes.contains(*finish)) draw_finish(canvas, grid.centre(*finish), cell);
}

void draw_peg_hole(const Canvas& canvas, ImVec2 centre, float cell) {
    const float radius = 0.235F * cell;
    canvas.disc(centre + ImVec2(0, 0.025F * cell), 1.05F * radius, paint(0xecc896));
    canvas.dome(centre, radius, centre + ImVec2(0.15F, 0.45F) * radius, paint(0x8a5c2e), paint(0x3f230d));
}

void draw_finish(const Canvas& canvas, ImVec2 centre, float cell) {
    constexpr int kChecks = 16;
    for (int check = 0; check < kChecks; ++check) {
        const float step = 2 * kHalfTurn / kChecks;
        canvas.list().PathArcTo(centre, 0.42F * cell, step * check, step * (check + 1), 3);
        canvas.list().PathStroke(check % 2 == 0 ? palette::kInk : palette::kPaper, 0.085F * cell);
    }
}

void draw_peg(const Canvas& canvas, ImVec2 centre, float cell, bool marked, float lift) {
    const float radius = cell * (0.345F + (0.06F * lift));
    const ImVec2 shadow = centre + (ImVec2(0.1F + (0.2F * lift), 0.2F + (0.35F * lift)) * radius);
    canvas.haze(Box::around(shadow, 1.9F * radius), paint(0x2a1404, 0.6F - (0.2F * lift)), radius, 0.4F * radius);
    const ImVec2 light = centre - (ImVec2(0.28F, 0.34F) * radius);
    canvas.dome(centre, radius, light, paint(marked ? 0xffe27a : 0xe0525a), paint(marked ? 0xb56f08 : 0x5c0c1c));
    // Light that has passed through the glass gathers on the far side.
    const ImVec2 pool = centre + (ImVec2(0.26F, 0.34F) * radius);
    canvas.dome(pool, 0.52F * radius, pool + (ImVec2(0.1F, 0.14F) * radius), shine(0.2F), shine(0));
    if (marked) draw_star(canvas, centre, 0.62F * radius, paint(0x6b3a05));
    const ImVec2 glint = centre - (ImVec2(0.34F, 0.42F) * radius);
    canvas.dome(glint, 0.32F * radius, glint, shine(0.9F), shine(0));
}

std::vector<Piece> pegs_of(const pegs::State& state) {
    std::vector<Piece> pieces;
    for (const pegs::Hole hole : state.pegs) pieces.push_back({hole, state.marked == hole ? 1 : 0});
    return pieces;
}

PiecePainter peg_painter(const Canvas& canvas, const PegGrid& grid) {
    return {[&grid](int hole) { return grid.centre(hole); },
            [&canvas, &grid](int look, ImVec2 centre, float lift) {
                draw_peg(canvas, centre, grid.cell(), look == 1, lift);
            }};
}

}  // namespace plyground::gui::boards
