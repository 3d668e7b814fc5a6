#include "core/games/checkers/engine/engine.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "core/game/error.hpp"
#include "core/game/search_memory.hpp"
#include "core/games/checkers/engine/report.hpp"

namespace plyground::checkers {
namespace {

struct Level {
    std::string_view name;
    int depth;
    /// The most by which it misjudges a board.
    Score noise;
    bool uses_tables;
};

constexpr std::array kLevels{Level{"beginner", 1, 2 * kMan, false}, Level{"casual", 2, kMan / 2, false},
                             Level{"club", 5, kMan / 5, false}, Level{"expert", 10, kMan / 25, true},
                             Level{"full", kMostDepth, 0, true}};

constexpr int kLeastOpeningPlies = 5;
constexpr int kMostOpeningPlies = 8;
constexpr int kOpeningDepth = 8;
constexpr Score kLevelEnough = kMan / 4;

constexpr std::size_t kSmallestHashTable = std::size_t{64} << 10;
constexpr std::size_t kLargestHashTable = std::size_t{128} << 20;
/// A helper thread's search and stack.
constexpr std::size_t kBytesPerHelperThread = std::size_t{256} << 10;

/// `solve` may be asked in the name of an agent that has none of the engine's settings.
std::string_view setting_or(const Request& request, std::string_view name, std::string_view fallback) {
    const auto found = std::ranges::find(request.settings, name, &Setting::key);
    return found != request.settings.end() ? found->value : fallback;
}

/// Room for what a search of this size stores, and no more, since a small table is a fast one.
std::size_t hash_bytes(const Budget& budget, int most_depth) {
    constexpr double kBytesPerNode = 8;
    constexpr double kNodesPerMillisecond = 10'000;
    constexpr int kDepthOfSmallest = 5;
    auto bytes = static_cast<double>(kSmallestHashTable << std::clamp(most_depth - kDepthOfSmallest, 0, 20));
    if (budget.nodes) bytes = std::min(bytes, static_cast<double>(*budget.nodes) * kBytesPerNode);
    if (budget.time) {
        const double nodes = static_cast<double>(budget.time->count()) * kNodesPerMillisecond * budget.threads;
        bytes = std::min(bytes, nodes * kBytesPerNode);
    }
    const std::size_t wanted = std::bit_ceil(static_cast<std::size_t>(std::max(bytes, 1.0)));
    const std::size_t room = budget.memory_bytes - ((budget.threads - 1) * kBytesPerHelperThread);
    return std::clamp(std::min(wanted, std::bit_floor(room)), kSmallestHashTable, kLargestHashTable);
}

SearchTask task_for(const Rules& rules, const State& state) {
    return {.variant = rules.variant(),
            .root = state,
            .weights = &Weights::built_in(rules.variant()),
            .proves_draws = rules.has_draw_rules()};
}

std::string reason_for(const RankedMove& best, bool exhaustive) {
    if (best.value == 0) return "neither side can force a win";
    return fmt::format("the side to move {} {}", best.note, exhaustive ? "with best play" : "or sooner");
}

}  // namespace

Engine::Engine(const std::string& table_folder)
    : supplies_{TableSupply(Variant::kRussian, table_folder), TableSupply(Variant::kEnglish, table_folder),
                TableSupply(Variant::kBrazilian, table_folder)} {}

std::vector<AgentSpec> Engine::agents() {
    std::vector<std::string> levels;
    levels.reserve(kLevels.size());
    for (const Level& level : kLevels) levels.emplace_back(level.name);
    return {{"best",
             "Alpha-beta search with a pattern evaluation fitted to self-play, and endgame tables",
             {OptionSpec::choice("level", "full", levels, "The weaker levels look less far ahead, and misjudge"),
              OptionSpec::choice("tables", "auto", {"auto", "0", "3", "4", "5"},
                                 "The most pieces for which endgame tables are used; auto is 4, or 5 once those are "
                                 "made and there is no node budget")}}};
}

TableUse Engine::table_use(Variant variant, const Request& request) const {
    TableSupply& supply = supplies_[static_cast<std::size_t>(variant)];
    const bool repeatable = request.budget.nodes.has_value();
    const bool waits = repeatable || request.budget.waits_for_tables;
    const std::optional<std::int64_t> named = parse_integer(setting_or(request, "tables", "auto"));
    if (!named) {
        return {&supply, !repeatable && supply.has_large_tables() ? kLargeTablePieces : kSmallTablePieces, waits};
    }
    if (*named == kLargeTablePieces && !supply.has_large_tables()) {
        throw InputError(
            fmt::format("tables=5 needs tables that haven't been made: run \"plyground-cli tables "
                        "checkers -o variant={}\"",
                        variant_name(variant)));
    }
    return {&supply, static_cast<int>(*named), waits};
}

Analysis Engine::run(SearchTask task, const Request& request) {
    Budget budget = request.budget;
    // Half of the memory is kept for the hash table.
    budget.threads = budget.threads_needing(2 * kBytesPerHelperThread);
    Meter meter(budget);
    const std::shared_ptr<HashTablePool> hash_tables = SearchMemory::of<HashTablePool>(request);
    // What the asker's earlier searches stored helps a timed one, and would make any other unrepeatable.
    const bool fresh = request.budget.nodes || !request.budget.time || task.noise != 0;
    std::unique_ptr<HashTable> table = hash_tables->take(hash_bytes(budget, task.most_depth), fresh);
    task.hash_table = table.get();

    std::function<void(const SearchResult&)> on_progress;
    if (request.on_progress) {
        on_progress = [&](const SearchResult& so_far) { request.on_progress(describe(task, so_far, meter)); };
    }
    SearchResult result = search(task, meter, on_progress);
    finish_lines(task, result);
    Analysis analysis = describe(task, result, meter);
    if (request.keep_tree) {
        analysis.tree = make_search_tree(task, std::move(result), std::move(table));
    } else {
        hash_tables->give_back(std::move(table));
    }
    return analysis;
}

Analysis Engine::analyse(const Rules& rules, const State& state, const Request& request) const {
    const Level& level = *std::ranges::find(kLevels, request.setting("level"), &Level::name);
    SearchTask task = task_for(rules, state);
    task.lines = request.lines;
    task.most_depth = request.lines == 1 && legal_moves(rules, state).size() == 1 ? 1 : level.depth;
    if (level.uses_tables) task.tables = table_use(rules.variant(), request);
    task.noise = level.noise;
    task.noise_seed = level.noise != 0 ? mix(request.seed) : 0;
    return run(task, request);
}

Solution Engine::solve(const Rules& rules, const State& state, const Request& request) const {
    SearchTask task = task_for(rules, state);
    task.tables = table_use(rules.variant(), request);
    task.exhaustive = request.shortest;
    task.wants_proof = true;
    const Analysis analysis = run(task, request);
    const RankedMove& best = analysis.moves.front();
    const auto unknown = [&](std::string reason) {
        return Solution{.reason = std::move(reason), .nodes = analysis.nodes};
    };
    if (analysis.summary.empty()) {
        return unknown(fmt::format("a search to depth {} proved no result; it expects {} after {}", analysis.depth,
                                   best.note, best.text));
    }
    const Verdict decided = best.value > 0 ? Verdict::kWin : Verdict::kLoss;
    const bool shortest = request.shortest && (analysis.depth >= std::ssize(best.line) ||
                                               count(state.board.occupied()) <= task.tables.pieces);
    if (request.shortest && !shortest && best.value > 0) {
        return unknown(fmt::format("{} {}, but a faster win wasn't ruled out", best.text, best.note));
    }
    return {best.value == 0 ? Verdict::kDraw : decided, best.line, reason_for(best, shortest), analysis.nodes};
}

State Engine::opening(const Rules& rules, std::uint64_t seed) {
    Rng rng(mix(seed));
    HashTable table(kSmallestHashTable);
    SearchTask task = task_for(rules, {});
    task.hash_table = &table;
    task.most_depth = kOpeningDepth;
    State& state = task.root;
    while (true) {
        state = rules.deal(seed);
        auto plies = kLeastOpeningPlies + static_cast<int>(rng.below(kMostOpeningPlies - kLeastOpeningPlies + 1));
        Moves moves = legal_moves(rules, state);
        for (; !moves.empty() && (plies > 0 || moves[0].is_capture()); --plies) {
            rules.play(state, moves[rng.below(moves.size())]);
            moves = legal_moves(rules, state);
        }
        if (moves.empty() || count(state.board.pieces[kWhite]) != count(state.board.pieces[kBlack])) continue;
        Meter meter({});
        if (std::abs(search(task, meter).moves.front().score) <= kLevelEnough) return {.board = state.board};
    }
}

}  // namespace plyground::checkers
