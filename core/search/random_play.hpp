#pragma once

#include <cstdint>

#include "core/game/rules.hpp"

namespace plyground {

/// play_randomly() without a game's own short cut.
template <class R>
std::uint64_t play_listed_moves(const R& rules, typename R::State& state, Rng& rng) {
    std::uint64_t played = 0;
    for (typename R::Moves moves; rules.list_moves(state, moves), !moves.empty(); moves.clear()) {
        rules.play(state, moves[rng.below(moves.size())]);
        ++played;
    }
    return played;
}

/// Plays uniformly random moves to the end of the game, and returns how many.
template <GameRules R>
std::uint64_t play_randomly(const R& rules, typename R::State& state, Rng& rng) {
    if constexpr (requires { rules.play_randomly(state, rng); }) return rules.play_randomly(state, rng);
    return play_listed_moves(rules, state, rng);
}

}  // namespace plyground
