#include "app/games/checkers/gui/route_picker.hpp"

#include <algorithm>

namespace plyground::gui::boards {

RoutePicker::RoutePicker(const checkers::Rules& rules, const checkers::State& state) {
    for (const checkers::Move move : legal_moves(rules, state)) {
        for (checkers::Path& path : rules.paths(state, move)) routes_.push_back({move, std::move(path)});
    }
}

std::vector<RoutePicker::Route> RoutePicker::open_routes() const {
    std::vector<Route> open;
    for (const Route& route : routes_) {
        if (path_.empty() || route.path.size() <= path_.size()) continue;
        if (std::equal(path_.begin(), path_.end(), route.path.begin())) open.push_back(route);
    }
    return open;
}

checkers::Bitboard RoutePicker::movable() const {
    if (under_way()) return checkers::bit(path_.back());
    checkers::Bitboard squares = 0;
    for (const Route& route : routes_) squares |= checkers::bit(route.move.from());
    return squares;
}

checkers::Bitboard RoutePicker::next_stops() const {
    checkers::Bitboard squares = 0;
    for (const Route& route : open_routes()) squares |= checkers::bit(route.path[path_.size()]);
    return squares;
}

checkers::Board RoutePicker::shown(checkers::Board board) const {
    return under_way() ? board.after({path_.front(), path_.back(), 0, false}) : board;
}

checkers::Bitboard RoutePicker::jumped() const {
    if (!under_way()) return 0;
    checkers::Bitboard passed = 0;
    for (std::size_t hop = 1; hop < path_.size(); ++hop) {
        const int length = std::abs(checkers::rank_of(path_[hop]) - checkers::rank_of(path_[hop - 1]));
        const int step = (path_[hop] - path_[hop - 1]) / length;
        for (checkers::Square square = path_[hop - 1]; square != path_[hop]; square += step) {
            passed |= checkers::bit(square);
        }
    }
    return passed & open_routes().front().move.taken();
}

std::optional<RoutePicker::Route> RoutePicker::finished_by(checkers::Square square) const {
    const bool is_next = (next_stops() & checkers::bit(square)) != 0;
    std::optional<Route> found;
    for (const Route& route : open_routes()) {
        if (route.path.back() != square || (is_next && route.path.size() > path_.size() + 1)) continue;
        if (found && found->move != route.move) return std::nullopt;
        found = route;
    }
    return found;
}

}  // namespace plyground::gui::boards
