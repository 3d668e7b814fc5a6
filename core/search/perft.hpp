#pragma once

#include <cstdint>

#include "core/game/rules.hpp"

namespace plyground {

/// The number of move sequences of length `depth`. The last ply is counted, not played.
template <GameRules R>
[[nodiscard]] std::uint64_t count_sequences(const R& rules, const typename R::State& state, int depth) {
    if constexpr (requires { rules.perft(state, depth); }) {
        return rules.perft(state, depth);
    } else {
        if (depth <= 0) return 1;
        const typename R::Moves moves = legal_moves(rules, state);
        if (depth == 1) return moves.size();
        std::uint64_t sequences = 0;
        for (const typename R::Move move : moves) {
            typename R::State next = state;
            rules.play(next, move);
            sequences += count_sequences(rules, next, depth - 1);
        }
        return sequences;
    }
}

}  // namespace plyground
