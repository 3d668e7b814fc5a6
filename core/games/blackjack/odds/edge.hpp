#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "core/games/blackjack/odds/chart.hpp"

namespace plyground::blackjack {

/// All that can be said of a round before it is dealt.
struct ShoeAnalysis {
    /// The expected gain per unit bet: best play for each hand's own cards, CDZ- splits, and no insurance.
    double edge = 0;
    /// What insuring adds, when it is taken only where it gains.
    double insurance = 0;
    /// False where the shoe might run out, which makes the values estimates.
    bool exact = true;
    /// How many hands were valued.
    std::uint64_t hands = 0;
    Chart chart;
};

/// Analyses the next round from `shoe`. Gives nothing only if it is stopped.
[[nodiscard]] std::optional<ShoeAnalysis> analyse_shoe(const HouseRules& house, const Composition& shoe,
                                                       int threads = 1, const std::stop_token& stop = {});

}  // namespace plyground::blackjack
