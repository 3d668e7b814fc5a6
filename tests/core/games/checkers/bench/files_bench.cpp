#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "core/games/all_games.hpp"
#include "core/games/checkers/pdn/writer.hpp"
#include "core/record/collection.hpp"
#include "core/record/record_file.hpp"

namespace plyground {
namespace {

constexpr int kGames = 100'000;
constexpr std::size_t kMoves = 100'000;

void play_to_end(Record& record, Rng& rng) {
    while (!record.position()->over()) {
        const std::vector<Move> moves = record.position()->moves();
        record.go_to(record.append(record.current(), moves[rng.below(moves.size())]));
    }
}

std::string random_pdn_games(const GameList& games) {
    constexpr int kDistinctGames = 1'000;
    Rng rng;
    std::string distinct;
    for (int number = 0; number < kDistinctGames; ++number) {
        Record record(games.find("checkers").deal({}, 0));
        play_to_end(record, rng);
        record.set_tags({{"Event", "Первенство клуба"}, {"Site", "Тула"}, {"Date", "1965.01.01"}, {"Round", "1"}});
        for (const Seat seat : {0, 1}) record.set_player(seat, fmt::format("Игрок {}", rng.below(1000)));
        distinct += checkers::pdn::write_game(record) + '\n';
    }
    std::string text;
    for (int copies = 0; copies < kGames / kDistinctGames; ++copies) text += distinct;
    return text;
}

/// Random games that branch off one another.
Record large_record(const Game& game) {
    Rng rng;
    Record record(game.deal({}, 0));
    for (NodeId newest = 0; newest < kMoves; newest = std::max(newest, record.current())) {
        record.go_to(static_cast<NodeId>(rng.below(newest + 1)));
        play_to_end(record, rng);
    }
    return record;
}

void list_pdn(benchmark::State& timer) {
    const GameList games = all_games();
    const std::string text = random_pdn_games(games);
    for ([[maybe_unused]] const auto run : timer) {
        const GameCollection collection = GameCollection::read(text, games);
        timer.counters["good_games"] = static_cast<double>(collection.size() - collection.bad_games());
    }
    timer.counters["megabytes"] = static_cast<double>(text.size()) / 1e6;
}
BENCHMARK(list_pdn)->Unit(benchmark::kMillisecond);

void open_record(benchmark::State& timer, const char* game) {
    const GameList games = all_games();
    const std::string text = record_to_text(large_record(games.find(game)));
    for ([[maybe_unused]] const auto run : timer) benchmark::DoNotOptimize(record_from_text(text, games));
}
BENCHMARK_CAPTURE(open_record, checkers, "checkers")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(open_record, durak, "durak")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(open_record, pegs, "pegs")->Unit(benchmark::kMillisecond);

void write_record(benchmark::State& timer) {
    const Record record = large_record(all_games().find("checkers"));
    for ([[maybe_unused]] const auto run : timer) benchmark::DoNotOptimize(record_to_text(record));
}
BENCHMARK(write_record)->Unit(benchmark::kMillisecond);

void snapshot_record(benchmark::State& timer) {
    const Record record = large_record(all_games().find("checkers"));
    for ([[maybe_unused]] const auto run : timer) benchmark::DoNotOptimize(record.snapshot());
}
BENCHMARK(snapshot_record)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace plyground
