#include "core/game/view.hpp"

namespace plyground {

View::View(const Position& position, Seat seat) : seat_(seat) {
    Rng rng;
    stand_in_ = position.resample(seat, rng);
}

std::vector<Move> View::moves() const {
    return stand_in_->to_move() == seat_ ? stand_in_->moves() : std::vector<Move>{};
}

Analysis View::analyse(Request request) const {
    request.see_hidden = false;
    request.budget.waits_for_tables = true;
    return stand_in_->analyse(request);
}

}  // namespace plyground
