#include <benchmark/benchmark.h>

#include "core/arena/match.hpp"
#include "core/games/all_games.hpp"

namespace plyground {
namespace {

/// Answers at once, with the first legal move.
const char* const kQuickBot = R"(cmd:bash -c '
    echo {}
    grep --line-buffered -oP "\"id\":\d+|\"moves\":\[\K\"[^\"]+\"" |
        while read -r id && read -r move; do echo "{$id,\"move\":$move}"; done')";

GamePtr game_named(const char* name) {
    static const GameList games = all_games();
    return games.find(name).shared_from_this();
}

/// One request and its answer, in wall time, the bot's own share included.
void bot_move(benchmark::State& state, const char* name) {
    const PositionPtr position = game_named(name)->deal({}, 3);
    const std::vector<std::string> history(40, "c3-d4");
    Player player({}, position->game(), kQuickBot);
    if (player.ask(*position, {history}).fault) return state.SkipWithError("the bot is at fault");
    for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(player.ask(*position, {history}).move.value());
}
BENCHMARK_CAPTURE(bot_move, pyramid, "pyramid")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(bot_move, pegs, "pegs")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(bot_move, blackjack, "blackjack")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(bot_move, checkers, "checkers")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(bot_move, durak, "durak")->Unit(benchmark::kMicrosecond);

/// From a stop to the end of a match whose bot hangs, with the bot's processes gone.
void stop_hung_bot(benchmark::State& state) {
    const MatchSpec spec{.game = game_named("pegs"),
                         .agents = {"cmd:sh -c 'echo {}; read a; read b; echo asked >&2; sleep 600'"},
                         .time = std::chrono::minutes(10)};
    for ([[maybe_unused]] auto _ : state) {
        std::stop_source stop;
        std::chrono::steady_clock::time_point stopped;
        const MatchLog stop_when_asked = [&](int /*agent*/, std::string_view /*line*/) {
            stopped = std::chrono::steady_clock::now();
            stop.request_stop();
        };
        benchmark::DoNotOptimize(
            run_match(spec, {}, {.threads = 1, .stop = stop.get_token(), .on_log = stop_when_asked}));
        state.SetIterationTime(std::chrono::duration<double>(std::chrono::steady_clock::now() - stopped).count());
    }
}
BENCHMARK(stop_hung_bot)->UseManualTime()->Iterations(20)->Unit(benchmark::kMillisecond);

/// Games or rounds a second of wall time, by the number of threads.
void match(benchmark::State& state, const char* name, const std::vector<std::string>& agents, std::uint64_t games) {
    const MatchSpec spec{.game = game_named(name), .agents = agents, .games = games};
    const MatchRun run{.threads = static_cast<int>(state.range(0))};
    for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(run_match(spec, {}, run));
    state.SetItemsProcessed(static_cast<std::int64_t>(state.iterations() * games));
}

void on_one_and_two_threads(benchmark::internal::Benchmark* timed) {
    timed->ArgName("threads")->Arg(1)->Arg(2)->MeasureProcessCPUTime()->UseRealTime()->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(match, blackjack_basic, "blackjack", {"basic"}, 10'000'000)->Apply(on_one_and_two_threads);
BENCHMARK_CAPTURE(match, durak_greedy, "durak", {"greedy", "random"}, 10'000)->Apply(on_one_and_two_threads);
BENCHMARK_CAPTURE(match, durak_mcts, "durak", {"mcts:nodes=200", "greedy"}, 200)->Apply(on_one_and_two_threads);

}  // namespace
}  // namespace plyground
