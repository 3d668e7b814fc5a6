#pragma once

#include <vector>

#include "core/games/durak/policy.hpp"
#include "core/games/durak/view.hpp"

namespace plyground::durak {

/// A sampled deal, and all that chance decides in playing it out. Every move is tried on the same one.
struct Scenario {
    State state;
    CardSet unplayed;
    /// The others play as the greedy baseline does, and not by the policy.
    bool greedy_opponents;
    Rng rng;
};

/// The `number`th scenario of a search. It depends on nothing but its arguments, so threads can share out the numbers.
[[nodiscard]] Scenario make_scenario(const View& view, std::uint64_t seed, std::uint64_t number);

/// Plays `first` and then on to the end of the game, and returns result_for() the mover. The moves are added
/// to `record`, if there is one.
int play_out(Scenario scenario, Move first, std::vector<Move>* record = nullptr);

}  // namespace plyground::durak
