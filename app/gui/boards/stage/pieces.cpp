#include "app/gui/boards/stage/pieces.hpp"

#include <utility>

namespace plyground::gui::boards {
namespace {

constexpr float kStartSeconds = 0.1F;
constexpr float kHopSeconds = 0.14F;
/// The move that a drop makes is on the board within this many frames.
constexpr int kFramesAfterDrop = 2;

/// Those of `pieces` that are not among `others`, leaving out the one on `except`.
std::vector<Piece> only_in(const std::vector<Piece>& pieces, const std::vector<Piece>& others, int except) {
    std::vector<Piece> rest = pieces;
    std::erase_if(rest, [&](Piece piece) { return piece.cell == except || std::ranges::count(others, piece) > 0; });
    return rest;
}

}  // namespace

void PieceMotion::follow_carrying(const Controls& controls) {
    if (carried_ && !controls.carried()) {
        path_ = {*carried_};
        leaving_.clear();
        arriving_.clear();
        dropped_at_ = ImGui::IsMousePosValid() ? std::optional(ImGui::GetMousePos()) : std::nullopt;
        dropped_in_frame_ = ImGui::GetFrameCount();
        start_ = ImGui::GetTime();
    }
    carried_ = controls.carried();
}

void PieceMotion::follow_changes(const std::vector<Piece>& pieces) {
    if (pieces == shown_ && next_path_.empty()) return;
    path_ = std::exchange(next_path_, {});
    leaving_ = only_in(shown_, pieces, path_.empty() ? -1 : path_.front());
    arriving_ = only_in(pieces, shown_, path_.empty() ? -1 : path_.back());
    if (ImGui::GetFrameCount() - dropped_in_frame_ > kFramesAfterDrop) dropped_at_.reset();
    // The first pieces are simply there.
    start_ = shown_.empty() ? -FLT_MAX : ImGui::GetTime();
    shown_ = pieces;
}

ImVec2 PieceMotion::place_on_path(const PiecePainter& painter, float share) const {
    const ImVec2 end = painter.centre_of(path_.back());
    if (dropped_at_) return between(*dropped_at_, end, share);
    const float travelled = share * static_cast<float>(path_.size() - 1);
    const auto hop = static_cast<std::size_t>(travelled);
    if (hop + 1 >= path_.size()) return end;
    return between(painter.centre_of(path_[hop]), painter.centre_of(path_[hop + 1]),
                   travelled - static_cast<float>(hop));
}

void PieceMotion::draw(const Stage& stage, const std::vector<Piece>& pieces, const PiecePainter& painter) {
    follow_carrying(stage.controls);
    follow_changes(pieces);
    const auto hops = static_cast<float>(dropped_at_ || path_.empty() ? 0.5 : path_.size() - 1.0);
    const float share = stage.motion.progress(start_, kStartSeconds + (kHopSeconds * hops));
    const auto draw_faded = [&](Piece piece, float opacity) {
        const Layer layer(stage.canvas);
        painter.draw(piece.look, painter.centre_of(piece.cell), 0);
        layer.fade(opacity);
    };

    if (share < 1) {
        for (const Piece piece : leaving_) draw_faded(piece, std::min(1.0F, 2 * (1 - share)));
    }
    std::optional<Piece> sliding;
    std::optional<Piece> held;
    for (const Piece piece : pieces) {
        if (piece.cell == carried_) {
            held = piece;
        } else if (share < 1 && !path_.empty() && piece.cell == path_.back()) {
            sliding = piece;
        } else {
            draw_faded(piece, std::ranges::count(arriving_, piece) > 0 ? share : 1);
        }
    }
    if (sliding) {
        const float lift = dropped_at_ ? 1 - share : std::abs(std::sin(kHalfTurn * share * hops));
        painter.draw(sliding->look, place_on_path(painter, share), lift);
    }
    if (held) painter.draw(held->look, ImGui::GetMousePos(), 1);
}

}  // namespace plyground::gui::boards
