#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <nlohmann/json.hpp>

#include "app/cli/common_flags.hpp"
#include "app/cli/output.hpp"
#include "core/game/game.hpp"

namespace plyground::cli {
namespace {

constexpr std::uint64_t kMostPlayouts = 1'000'000'000'000;
/// Fixed, so that the games are the same on any number of threads.
constexpr std::uint64_t kPlayoutsPerBatch = 1024;

int run_playout(const Invocation& call) {
    const Record record = chosen_record(call);
    const bool fresh_deals = !call.arguments.has("--position") && record.current() == record.root();
    const Settings settings = chosen_settings(call);
    const std::uint64_t wanted = call.arguments.count("--games", 1, kMostPlayouts).value();
    const int threads = chosen_threads(call);

    const auto play_batch = [&](std::uint64_t first, std::uint64_t games) {
        if (fresh_deals) return record.game().play_random_games(settings, record.seed(), first, games);
        Rng rng(derive_seed(record.seed(), first));
        return record.position()->play_random_games(games, rng);
    };
    Progress progress;
    std::atomic<std::uint64_t> taken = 0;
    std::atomic<std::uint64_t> games = 0;
    std::atomic<std::uint64_t> moves = 0;
    run_on_threads(threads, [&](int /*thread*/) {
        while (!call.stop.stop_requested()) {
            const std::uint64_t first = taken.fetch_add(kPlayoutsPerBatch);
            if (first >= wanted) return;
            const std::uint64_t batch = std::min(kPlayoutsPerBatch, wanted - first);
            moves += play_batch(first, batch);
            games += batch;
            if (!progress.visible()) continue;
            progress.show(static_cast<double>(games) / static_cast<double>(wanted), counted(games, "game"));
        }
    });
    const double seconds = progress.seconds();
    progress.clear();

    if (call.json()) {
        print_json({{"games", games.load()}, {"moves", moves.load()}, {"seconds", seconds}});
    } else {
        print_line(counted(games, "game") + ' ' + timing(games, "games", seconds));
        print_line(counted(moves, "move") + ' ' + timing(moves, "moves", seconds));
    }
    return kSuccess;
}

}  // namespace

Command playout_command() {
    return {.name = "playout",
            .summary = "Play uniformly random games, to measure speed",
            .details =
                "Each starts from a fresh deal, unless --position or --moves is given. "
                "Ctrl+C stops with the games so far.",
            .flags = game_flags() + Flags{{"--games", "N", "How many games to play", true}} + thread_flags(),
            .stops_cleanly = true,
            .run = run_playout};
}

}  // namespace plyground::cli
