#pragma once

#include <vector>

#include "core/games/pyramid/rules.hpp"

namespace plyground::pyramid {

/// See core/adaptor/solver.hpp. It keeps nothing between searches.
struct Solver {
    [[nodiscard]] static std::vector<AgentSpec> agents();
    /// Each move's chance over the stock orders that are still possible.
    [[nodiscard]] static Analysis analyse(const Rules& rules, const View& view, const Request& request);
    /// Win or loss for each move, with a shortest win after each that wins.
    [[nodiscard]] static Analysis analyse_open(const Rules& rules, const State& state, const Request& request);
    [[nodiscard]] static Solution solve(const Rules& rules, const State& state, const Request& request);
    /// Under the option `winnable`, the first deal that can be won in a series that starts with the seed's own.
    [[nodiscard]] static State deal(const Rules& rules, std::uint64_t seed);
};

}  // namespace plyground::pyramid
