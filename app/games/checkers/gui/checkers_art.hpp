#pragma once

#include "app/gui/boards/stage/pieces.hpp"
#include "core/games/checkers/board.hpp"

namespace plyground::gui::boards {

/// Where the squares lie on the screen.
class CheckersGrid {
public:
    /// The size of the board with its frame, in squares.
    static constexpr ImVec2 kShape{8.9F, 8.9F};

    CheckersGrid(Box board, bool flipped);

    [[nodiscard]] float cell() const { return cell_; }
    [[nodiscard]] Box squares() const { return squares_; }
    [[nodiscard]] Box box(int file, int rank) const;
    [[nodiscard]] Box box(checkers::Square square) const {
        return box(checkers::file_of(square), checkers::rank_of(square));
    }
    [[nodiscard]] ImVec2 centre(checkers::Square square) const { return box(square).centre(); }

private:
    float cell_;
    Box squares_;
    bool flipped_;
};

/// The frame with its coordinates, and the squares, which bear their numbers in English checkers.
void draw_checkers_board(const Canvas& canvas, const CheckersGrid& grid, checkers::Variant variant);

void draw_man(const Canvas& canvas, ImVec2 centre, float cell, checkers::Side side, bool king, float lift = 0);

/// The square that draws `d4`, light ones included, as the key of a Spot. A dark square's key is its own number.
[[nodiscard]] int square_key(int file, int rank);
[[nodiscard]] inline bool is_dark_key(int key) { return key <= checkers::kLastSquare; }
[[nodiscard]] std::string square_label(int file, int rank);

[[nodiscard]] std::vector<Piece> men_of(const checkers::Board& board);
[[nodiscard]] PiecePainter man_painter(const Canvas& canvas, const CheckersGrid& grid);

}  // namespace plyground::gui::boards
