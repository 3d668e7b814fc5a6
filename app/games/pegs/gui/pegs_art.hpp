#pragma once

#include "app/gui/boards/stage/pieces.hpp"
#include "core/games/pegs/rules.hpp"

namespace plyground::gui::boards {

/// Where the places of a peg board lie on the screen.
class PegGrid {
public:
    /// Just large enough for these places.
    PegGrid(pegs::HoleSet places, bool triangle);

    /// The size of the board, in cells.
    [[nodiscard]] ImVec2 shape() const { return span_.size(); }
    /// Requires a box of that shape.
    void place_in(Box board) { board_ = board; }

    [[nodiscard]] pegs::HoleSet places() const { return places_; }
    [[nodiscard]] bool triangle() const { return triangle_; }
    [[nodiscard]] Box board() const { return board_; }
    [[nodiscard]] float cell() const { return board_.width() / span_.width(); }
    [[nodiscard]] ImVec2 centre(pegs::Hole hole) const { return board_.min + ((in_cells(hole) - span_.min) * cell()); }
    [[nodiscard]] Box box(pegs::Hole hole) const;

private:
    [[nodiscard]] ImVec2 in_cells(pegs::Hole hole) const;

    pegs::HoleSet places_;
    bool triangle_;
    Box span_;
    Box board_;
};

/// The wood with its coordinates, grooves along the lines on which pegs jump, the holes and the finish.
void draw_peg_board(const Canvas& canvas, const PegGrid& grid, pegs::HoleSet holes, std::span<const pegs::Axis> axes,
                    std::optional<pegs::Hole> finish);

void draw_peg_hole(const Canvas& canvas, ImVec2 centre, float cell);
void draw_finish(const Canvas& canvas, ImVec2 centre, float cell);
/// The marked peg is golden and bears a star.
void draw_peg(const Canvas& canvas, ImVec2 centre, float cell, bool marked, float lift = 0);

[[nodiscard]] std::vector<Piece> pegs_of(const pegs::State& state);
[[nodiscard]] PiecePainter peg_painter(const Canvas& canvas, const PegGrid& grid);

}  // namespace plyground::gui::boards
