#include <benchmark/benchmark.h>

#include <plyground/checkers.hpp>
#include "core/games/checkers/game.hpp"
#include "core/games/checkers/tables/table_cache.hpp"
#include "tests/bench/agent_playouts.hpp"

namespace plyground::checkers {
namespace {

void russian_perft_12(benchmark::State& timer) {
    const PositionPtr start = make_checkers("")->deal({}, 0);
    std::uint64_t leaves = 0;
    while (timer.KeepRunning()) leaves += start->perft(12);
    timer.SetItemsProcessed(static_cast<std::int64_t>(leaves));
}
BENCHMARK(russian_perft_12)->Unit(benchmark::kSecond);

/// Items are moves.
void random_english_games(benchmark::State& timer) {
    constexpr std::uint64_t kGames = 10'000;
    const PositionPtr start = make_checkers("")->deal({{"variant", "english"}}, 0);
    Rng rng;
    std::uint64_t moves = 0;
    while (timer.KeepRunning()) moves += start->play_random_games(kGames, rng);
    timer.SetItemsProcessed(static_cast<std::int64_t>(moves));
}
BENCHMARK(random_english_games)->Unit(benchmark::kMillisecond);

/// Items are nodes.
void search_from_the_start(benchmark::State& timer) {
    const PositionPtr start = make_checkers("")->deal({}, 0);
    const Request request{.settings = {{"tables", "0"}}, .budget = {.nodes = 5'000'000}, .lines = 1};
    std::uint64_t nodes = 0;
    while (timer.KeepRunning()) {
        const Analysis analysis = start->analyse(request);
        nodes += analysis.nodes;
        timer.counters["depth"] = analysis.depth;
    }
    timer.SetItemsProcessed(static_cast<std::int64_t>(nodes));
}
BENCHMARK(search_from_the_start)->Unit(benchmark::kMillisecond);

void four_piece_tables(benchmark::State& timer, Variant variant) {
    while (timer.KeepRunning()) {
        Tables tables(variant);
        extend_tables(tables, {});
    }
}
BENCHMARK_CAPTURE(four_piece_tables, russian, Variant::kRussian)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(four_piece_tables, english, Variant::kEnglish)->Unit(benchmark::kSecond);

[[maybe_unused]] const bool kHasPlayouts = register_agent_playouts<Rules>("checkers");

}  // namespace
}  // namespace plyground::checkers
