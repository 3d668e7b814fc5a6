#pragma once

#include <functional>
#include <span>
#include <vector>

#include "app/gui/boards/stage/stage.hpp"

namespace plyground::gui::boards {

struct Piece {
    /// The key of the Spot on which it stands.
    int cell = 0;
    /// The board's own number for its kind.
    int look = 0;

    friend bool operator==(Piece, Piece) = default;
};

struct PiecePainter {
    std::function<ImVec2(int cell)> centre_of;
    /// `lift` runs from 0 on the board to 1 in the air.
    std::function<void(int look, ImVec2 centre, float lift)> draw;
};

/// Draws pieces that are told apart only by where they stand. One of them slides or is carried above the
/// others, and those that come or go fade.
class PieceMotion {
public:
    /// Says that the piece which next stands on the last of these cells has come along them.
    void slide(std::vector<int> path) { next_path_ = std::move(path); }

    void draw(const Stage& stage, const std::vector<Piece>& pieces, const PiecePainter& painter);

private:
    void follow_carrying(const Controls& controls);
    void follow_changes(const std::vector<Piece>& pieces);
    [[nodiscard]] ImVec2 place_on_path(const PiecePainter& painter, float share) const;

    std::vector<Piece> shown_;
    std::vector<Piece> leaving_;
    std::vector<Piece> arriving_;
    std::vector<int> path_;
    std::vector<int> next_path_;
    double start_ = 0;

    std::optional<int> carried_;
    /// Where a carried piece was let go. It slides on from there instead of along a path.
    std::optional<ImVec2> dropped_at_;
    int dropped_in_frame_ = 0;
};

}  // namespace plyground::gui::boards
