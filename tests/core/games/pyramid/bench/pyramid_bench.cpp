// The first two benchmarks use Microsoft's rules on seeded deals, or else on those of the file that the environment
// variable PLYGROUND_PYRAMID_DEALS names: one deal of 52 cards a line.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <string>
#include <vector>

#include <plyground/pyramid.hpp>
#include "core/game/game.hpp"
#include "core/games/pyramid/game.hpp"
#include "tests/bench/agent_playouts.hpp"

namespace plyground::pyramid {
namespace {

std::vector<PositionPtr> microsoft_deals(std::size_t count) {
    const GamePtr game = make_game();
    const Settings rules{{"passes", "3"}, {"stock_top", "true"}};
    std::vector<PositionPtr> deals;
    if (const char* path = std::getenv("PLYGROUND_PYRAMID_DEALS")) {
        std::ifstream file(path);
        for (std::string line; deals.size() < count && std::getline(file, line);)
            deals.push_back(game->parse(rules, line));
    } else {
        for (std::uint64_t seed = 0; seed < count; ++seed) deals.push_back(game->deal(rules, seed));
    }
    return deals;
}

void solve_deals(benchmark::State& timer, bool shortest) {
    const std::vector<PositionPtr> deals = microsoft_deals(timer.range());
    if (std::ssize(deals) != timer.range()) timer.SkipWithError("the file has too few deals");
    for ([[maybe_unused]] auto iteration : timer) {
        double wins = 0;
        std::clock_t slowest = 0;
        for (const PositionPtr& deal : deals) {
            const std::clock_t before = std::clock();
            const Verdict verdict = deal->solve({.shortest = shortest}).result;
            slowest = std::max(slowest, std::clock() - before);
            if (verdict == Verdict::kUnknown) timer.SkipWithError("a deal has no verdict");
            wins += verdict == Verdict::kWin ? 1 : 0;
        }
        timer.counters["wins"] = wins;
        timer.counters["slowest_ms"] = 1000.0 * static_cast<double>(slowest) / CLOCKS_PER_SEC;
    }
}
BENCHMARK_CAPTURE(solve_deals, win_or_loss, false)->Unit(benchmark::kMillisecond)->Arg(1500);
BENCHMARK_CAPTURE(solve_deals, shortest, true)->Unit(benchmark::kMillisecond)->Arg(100)->Arg(1500);

void deal_winnable(benchmark::State& timer) {
    const GamePtr game = make_game();
    std::uint64_t seed = 0;
    for ([[maybe_unused]] auto iteration : timer) benchmark::DoNotOptimize(game->deal({{"winnable", "true"}}, seed++));
}
BENCHMARK(deal_winnable)->Unit(benchmark::kMillisecond);

bool can_be_won(const Position& position) { return position.solve({}).result == Verdict::kWin; }

/// A game that can no longer be won is not played out, which saves time and changes no result.
bool agent_wins(PositionPtr position, const std::string& agent) {
    constexpr std::uint64_t kNodesPerMove = 20'000;
    Request request{.agent = agent, .budget = {.nodes = kNodesPerMove}, .lines = 1};
    for (; can_be_won(*position); ++request.seed) {
        if (position->over()) return true;
        position = position->after(position->analyse(request).moves.front().move);
    }
    return false;
}

/// The percentages of seeded deals won with the stock seen, by the fair agent and by the greedy one.
void win_rates(benchmark::State& timer, const Settings& rules) {
    const GamePtr game = make_game();
    const double percent_per_deal = 100.0 / static_cast<double>(timer.range());
    for ([[maybe_unused]] auto iteration : timer) {
        for (std::int64_t seed = 0; seed < timer.range(); ++seed) {
            const PositionPtr deal = game->deal(rules, seed);
            if (!can_be_won(*deal)) continue;
            timer.counters["all_seeing"].value += percent_per_deal;
            for (const std::string agent : {"best", "greedy"}) {
                timer.counters[agent].value += agent_wins(deal, agent) ? percent_per_deal : 0;
            }
        }
    }
}
BENCHMARK_CAPTURE(win_rates, default_rules, Settings{})->Unit(benchmark::kSecond)->Iterations(1)->Arg(10'000);
BENCHMARK_CAPTURE(win_rates, microsoft_rules, Settings{{"passes", "3"}, {"stock_top", "true"}})
    ->Unit(benchmark::kSecond)
    ->Iterations(1)
    ->Arg(300);

[[maybe_unused]] const bool kHasPlayouts = register_agent_playouts<Rules>("pyramid");

}  // namespace
}  // namespace plyground::pyramid
