#pragma once

#include <benchmark/benchmark.h>

#include <cstdint>

#include "core/adaptor/typed_view.hpp"
#include "core/games/all_games.hpp"

namespace plyground {

enum class Way : std::uint8_t { kRandomPlay, kState, kPosition, kFields };

/// Random games from samples of the first view, in each way that an outside agent can play them. Items are moves.
template <GameRules R>
void agent_playouts(benchmark::State& timer, const char* game, Way way) {
    const PositionPtr start = all_games().find(game).deal({}, 1);
    const View view(*start, start->to_move().value());
    const TypedView<R> own(view);
    Rng rng;
    std::int64_t played = 0;
    while (timer.KeepRunning()) {
        if (way == Way::kRandomPlay) {
            typename R::State state = own.sample(rng);
            played += static_cast<std::int64_t>(play_randomly(own.rules(), state, rng));
            continue;
        }
        if (way == Way::kState) {
            for (typename R::State state = own.sample(rng);; ++played) {
                const typename R::Moves moves = legal_moves(own.rules(), state);
                if (moves.empty()) break;
                own.rules().play(state, moves[rng.below(moves.size())]);
            }
            continue;
        }
        for (PositionPtr position = view.sample(rng); !position->over(); ++played) {
            if (way == Way::kFields) benchmark::DoNotOptimize(position->fields(view.seat()));
            const std::vector<Move> moves = position->moves();
            position = position->after(moves[rng.below(moves.size())]);
        }
    }
    timer.SetItemsProcessed(played);
}

/// Call it once for a game, before main().
template <GameRules R>
bool register_agent_playouts(const char* game) {
    benchmark::RegisterBenchmark("agent_playouts/play_randomly", agent_playouts<R>, game, Way::kRandomPlay);
    benchmark::RegisterBenchmark("agent_playouts/state", agent_playouts<R>, game, Way::kState);
    benchmark::RegisterBenchmark("agent_playouts/position", agent_playouts<R>, game, Way::kPosition);
    benchmark::RegisterBenchmark("agent_playouts/fields", agent_playouts<R>, game, Way::kFields);
    return true;
}

}  // namespace plyground
