#pragma once

#include <vector>

#include "core/games/pegs/centre_game.hpp"

namespace plyground::pegs {

/// See core/adaptor/solver.hpp.
class Solver {
public:
    [[nodiscard]] static std::vector<AgentSpec> agents();
    /// Win, loss or unknown for each jump. Those that aren't known to win are ranked by the fewest pegs they can leave.
    [[nodiscard]] Analysis analyse(const Rules& rules, const State& state, const Request& request) const;
    [[nodiscard]] Solution solve(const Rules& rules, const State& state, const Request& request) const;
    /// The start after a few random jumps that leave a proven win, or the start itself where none are found.
    [[nodiscard]] static State opening(const Rules& rules, std::uint64_t seed);

private:
    mutable CentreGame centre_game_;
};

}  // namespace plyground::pegs
