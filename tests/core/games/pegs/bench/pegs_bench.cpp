#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <vector>

#include <plyground/pegs.hpp>
#include "core/game/game.hpp"
#include "core/games/pegs/centre_game.hpp"
#include "core/games/pegs/game.hpp"
#include "tests/bench/agent_playouts.hpp"

namespace plyground::pegs {
namespace {

/// A node budget keeps a search from using the wins that earlier iterations found.
Request without_memory() {
    Request request;
    request.budget.nodes = std::uint64_t{1} << 40;
    return request;
}

void win_wiegleb_centre_game(benchmark::State& timer) {
    const PositionPtr start = make_game()->deal({{"finish", "e5"}}, 0);
    for ([[maybe_unused]] auto iteration : timer) {
        if (start->solve(without_memory()).result != Verdict::kWin) timer.SkipWithError("no win");
    }
}
BENCHMARK(win_wiegleb_centre_game)->Unit(benchmark::kMillisecond);

void list_english_winning_positions(benchmark::State& timer) {
    for ([[maybe_unused]] auto iteration : timer) {
        CentreGame table;
        Meter meter({});
        if (table.build(meter)) timer.counters["winning"] = static_cast<double>(table.winning_positions());
    }
}
BENCHMARK(list_english_winning_positions)->Unit(benchmark::kMillisecond);

/// Every jump of every position of random games, with the table at hand.
void english_hints(benchmark::State& timer) {
    const PositionPtr start = make_game()->deal({{"board", "english"}}, 0);
    std::vector<PositionPtr> positions;
    Rng rng;
    for (int game = 0; game < 20; ++game) {
        for (PositionPtr position = start; !position->over();) {
            positions.push_back(position);
            const std::vector<plyground::Move> moves = position->moves();
            position = position->after(moves[rng.below(moves.size())]);
        }
    }
    for (const PositionPtr& position : positions) benchmark::DoNotOptimize(position->analyse(without_memory()));
    std::clock_t slowest = 0;
    std::size_t next = 0;
    for ([[maybe_unused]] auto iteration : timer) {
        const std::clock_t before = std::clock();
        const Analysis analysis = positions[next++ % positions.size()]->analyse(without_memory());
        slowest = std::max(slowest, std::clock() - before);
        if (!std::ranges::all_of(analysis.moves, &RankedMove::exact)) timer.SkipWithError("a jump has no verdict");
    }
    timer.counters["slowest_ms"] = 1000.0 * static_cast<double>(slowest) / CLOCKS_PER_SEC;
}
BENCHMARK(english_hints)->Unit(benchmark::kMillisecond)->Iterations(500);

/// The slowest of the positions in ../cases/solve.jsonl.
void prove_loss_with_23_pegs(benchmark::State& timer) {
    const PositionPtr position = make_game()->parse(
        {}, "___ooo___/___o.o___/___.o.___/oo.ooo.o./o.oo..oo./.o.o..oo./___o..___/___...___/___.o.___");
    Request request = without_memory();
    request.budget.threads = static_cast<int>(timer.range());
    for ([[maybe_unused]] auto iteration : timer) {
        if (position->solve(request).result != Verdict::kLoss) timer.SkipWithError("no proof");
    }
}
BENCHMARK(prove_loss_with_23_pegs)
    ->Unit(benchmark::kMillisecond)
    ->ArgName("threads")
    ->Arg(1)
    ->Arg(2)
    ->MeasureProcessCPUTime();

[[maybe_unused]] const bool kHasPlayouts = register_agent_playouts<Rules>("pegs");

}  // namespace
}  // namespace plyground::pegs
