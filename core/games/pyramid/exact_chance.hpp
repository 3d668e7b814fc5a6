#pragma once

#include <optional>
#include <vector>

#include "core/games/pyramid/search.hpp"

namespace plyground::pyramid {

/// The chance of winning for a perfect player who can't see the stock: expectimax over the cards that may turn up.
/// States stand for views, so the order of their unseen cards plays no part.
class ExactChance {
public:
    /// Gives up once the search has counted `most_nodes` more, or has spent half of the meter's budget.
    ExactChance(const Rules& rules, Search& search, Meter& meter, std::uint64_t most_nodes);

    [[nodiscard]] std::optional<double> of_move(const State& state, Move move);

    /// The move, and perfect play after it as far as the next card that turns up.
    [[nodiscard]] std::vector<Move> line(State state, Move move);

private:
    [[nodiscard]] std::optional<double> of_state(const State& state);
    [[nodiscard]] bool reveals(const State& state, Move move) const;

    const Rules& rules_;
    Search& search_;
    Meter& meter_;
    std::uint64_t last_node_;
    KeyTable<std::uint64_t, double> known_;
};

}  // namespace plyground::pyramid
