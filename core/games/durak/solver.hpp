#pragma once

#include <vector>

#include "core/games/durak/rules.hpp"

namespace plyground::durak {

/// The `best` agent and solve(). It keeps nothing between searches, so an answer depends only on its request.
class Solver {
public:
    [[nodiscard]] static std::vector<AgentSpec> agents();
    [[nodiscard]] static Analysis analyse(const Rules& rules, const View& view, const Request& request);
    [[nodiscard]] static Analysis analyse_open(const Rules& rules, const State& state, const Request& request);
    [[nodiscard]] static Solution solve(const Rules& rules, const State& state, const Request& request);
};

}  // namespace plyground::durak
