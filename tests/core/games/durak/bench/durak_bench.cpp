#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <vector>

#include <plyground/durak.hpp>
#include "core/games/durak/game.hpp"
#include "tests/bench/agent_playouts.hpp"

namespace plyground::durak {
namespace {

void random_games(benchmark::State& timer) {
    constexpr std::uint64_t kBatch = 1000;
    const GamePtr game = durak::make_game();
    std::uint64_t games = 0;
    std::uint64_t moves = 0;
    for ([[maybe_unused]] auto iteration : timer) {
        moves += game->play_random_games({}, 0, games, kBatch);
        games += kBatch;
    }
    timer.counters["games"] = {static_cast<double>(games), benchmark::Counter::kIsRate};
    timer.counters["moves_a_game"] = static_cast<double>(moves) / static_cast<double>(games);
}
BENCHMARK(random_games)->Unit(benchmark::kMillisecond);

/// Playouts from the deal, sampling included.
void opening_hint(benchmark::State& timer) {
    const GamePtr game = durak::make_game();
    std::uint64_t playouts = 0;
    std::uint64_t seed = 0;
    for ([[maybe_unused]] auto iteration : timer) {
        playouts += game->deal({}, seed++)->analyse({.budget = {.nodes = 5000}}).nodes;
    }
    timer.counters["playouts"] = {static_cast<double>(playouts), benchmark::Counter::kIsRate};
}
BENCHMARK(opening_hint)->Unit(benchmark::kMillisecond);

/// A proof for each lead of six random cards against six, with or without transfers.
void endgame_hints(benchmark::State& timer) {
    const GamePtr game = durak::make_game();
    const Rules rules(Options(Rules::info().options, {{"transfer", std::to_string(timer.range(0))}}));
    std::vector<double> milliseconds;
    for ([[maybe_unused]] auto iteration : timer) {
        State state = rules.deal(milliseconds.size());
        state.talon_count = 0;
        const PositionPtr position = game->parse({}, rules.position_text(state));
        const std::clock_t start = std::clock();
        if (!std::ranges::all_of(position->analyse({}).moves, &RankedMove::exact)) timer.SkipWithError("not proven");
        milliseconds.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::ranges::sort(milliseconds);
    timer.counters["median_ms"] = milliseconds[milliseconds.size() / 2];
    timer.counters["worst_ms"] = milliseconds.back();
    timer.counters["over_100_ms"] =
        static_cast<double>(milliseconds.end() - std::ranges::upper_bound(milliseconds, 100));
}
BENCHMARK(endgame_hints)->ArgName("transfer")->Arg(0)->Arg(1)->Iterations(200)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool kHasPlayouts = register_agent_playouts<Rules>("durak");

}  // namespace
}  // namespace plyground::durak
