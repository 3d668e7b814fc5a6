#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "core/games/checkers/engine/alpha_beta.hpp"

// The proofs that alpha-beta doesn't give: of long table wins under running counters, and of draws.

namespace plyground::checkers {

/// Checks that what the tables say still holds under a game's counters and repetitions.
class TableJudge {
public:
    TableJudge(const Tables& tables, Meter& meter) : tables_(tables), meter_(meter) {}

    /// The proven score for the side to move, or nothing. Requires that the tables cover the board.
    [[nodiscard]] std::optional<Score> score(const State& state);

private:
    [[nodiscard]] bool holds(const State& state, TableValue value);

    const Tables& tables_;
    Meter& meter_;
    std::unordered_map<std::uint64_t, bool> judged_;
    std::size_t visited_ = 0;
    bool given_up_ = false;
};

/// The fastest win against the longest defence, by the tables. Empty for a draw, and where a draw rule would cut this
/// particular line off.
[[nodiscard]] std::vector<Move> table_line(const Tables& tables, State state);

/// Whether `side` can be shown, within `most_nodes`, to avoid defeat whatever the other does.
[[nodiscard]] bool cannot_lose(const SearchTask& task, const State& state, Side side, std::uint64_t most_nodes,
                               Meter& meter);

}  // namespace plyground::checkers
