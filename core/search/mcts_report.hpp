#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/game/analysis.hpp"

// The parts of MCTS that are the same for all rules, kept out of its templates.

namespace plyground {

/// UCB1's weight on doubt, for returns from -1 to 1.
inline constexpr double kDefaultExploration = 1.4;

struct MoveTally {
    RankedMove row;
    std::uint64_t visits = 0;
    double returns = 0;
};

/// MCTS never proves anything, so a budget that nothing could end gets a limit, and a forced move gets no search.
[[nodiscard]] Budget mcts_budget(const Request& request, std::size_t legal_moves);

/// Ranks by visits, which is steadier than by mean. Requires a visit to every move.
[[nodiscard]] Analysis mcts_analysis(std::vector<MoveTally> tallies, const Meter& meter);

[[nodiscard]] std::vector<std::string> mcts_cells(std::uint64_t visits, double value, std::uint64_t parent_visits);

}  // namespace plyground
