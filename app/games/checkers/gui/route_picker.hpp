#pragma once

#include <optional>
#include <vector>

#include "core/games/checkers/rules.hpp"

namespace plyground::gui::boards {

/// Narrows the legal moves down hop by hop.
class RoutePicker {
public:
    struct Route {
        checkers::Move move;
        checkers::Path path;
    };

    RoutePicker() = default;
    RoutePicker(const checkers::Rules& rules, const checkers::State& state);

    /// The chosen piece's square and its stops so far. Empty until a piece is chosen.
    [[nodiscard]] const checkers::Path& path() const { return path_; }
    [[nodiscard]] bool under_way() const { return path_.size() > 1; }
    [[nodiscard]] bool capturing() const { return !routes_.empty() && routes_.front().move.is_capture(); }
    [[nodiscard]] checkers::Bitboard movable() const;
    [[nodiscard]] checkers::Bitboard next_stops() const;
    /// The board with the chosen piece where it has come to. The pieces that it has jumped are still there.
    [[nodiscard]] checkers::Board shown(checkers::Board board) const;
    [[nodiscard]] checkers::Bitboard jumped() const;

    void start(checkers::Square square) { path_ = {square}; }
    void reset() { path_.clear(); }
    /// Requires one of next_stops().
    void hop(checkers::Square square) { path_.push_back(square); }
    /// The route that the path so far and then `square` complete, or the only one that can still end there.
    [[nodiscard]] std::optional<Route> finished_by(checkers::Square square) const;

private:
    [[nodiscard]] std::vector<Route> open_routes() const;

    std::vector<Route> routes_;
    checkers::Path path_;
};

}  // namespace plyground::gui::boards
