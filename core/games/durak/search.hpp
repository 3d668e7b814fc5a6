#pragma once

#include "core/game/analysis.hpp"
#include "core/games/durak/rules.hpp"

namespace plyground::durak {

/// How far a level holds the search back.
struct Restraint {
    /// No more deals than this are sampled, whatever the budget.
    std::optional<std::int64_t> most_deals;
    bool proves = true;
};

/// Ranks the moves of the view's seat, which is to move, by playouts on sampled deals, and by proof where nothing is
/// unseen.
[[nodiscard]] Analysis search(const Rules& rules, const View& view, const Request& request, Restraint restraint = {});

}  // namespace plyground::durak
