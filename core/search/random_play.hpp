#pragma once

#include <cstdint>

#include "core/game/rules.hpp"

namespace plyground {

/// Plays uniformly random moves to the end of the game, and returns how many.
template <GameRules R>
std::uint64_t play_randomly(const R& rules, typename R::State& state, Rng& rng) {
    std::uint64_t played = 0;
    if constexpr (requires { rules.play_random_move(state, rng); }) {
        while (rules.play_random_move(state, rng)) ++played;
    } else {
        for (typename R::Moves moves; rules.list_moves(state, moves), !moves.empty(); moves.clear()) {
            rules.play(state, moves[rng.below(moves.size())]);
            ++played;
        }
    }
    return played;
}

}  // namespace plyground
