#include <fmt/core.h>

#include <atomic>
#include <nlohmann/json.hpp>

#include "app/cli/common_flags.hpp"
#include "app/cli/output.hpp"

namespace plyground::cli {
namespace {

constexpr std::uint64_t kDeepestPerft = 200;
/// Enough that no thread waits long for the last, and that the progress bar moves.
constexpr std::size_t kSubtreesPerThread = 256;

struct Subtree {
    PositionPtr position;
    int depth = 0;
    /// The index of the root's move that it lies under.
    std::size_t branch = 0;
    std::uint64_t nodes = 0;
};

/// Opens the tree a level at a time, the root always. A finished game stays whole, since perft plays on past a draw.
std::vector<Subtree> split_into_subtrees(const PositionPtr& root, int depth, std::size_t wanted) {
    std::vector<Subtree> subtrees = {{root, depth}};
    for (int level = 0; level < depth && (level == 0 || (subtrees.size() < wanted && depth - level > 2)); ++level) {
        std::vector<Subtree> next;
        for (const Subtree& subtree : subtrees) {
            if (subtree.position->over()) next.push_back(subtree);
            for (const Move move : subtree.position->moves()) {
                next.push_back(
                    {subtree.position->after(move), subtree.depth - 1, level == 0 ? next.size() : subtree.branch});
            }
        }
        subtrees = std::move(next);
    }
    return subtrees;
}

int run_perft(const Invocation& call) {
    const PositionPtr root = chosen_record(call).position();
    const auto depth = static_cast<int>(call.arguments.count("--depth", 0, kDeepestPerft).value());
    const int threads = chosen_threads(call);

    Progress progress;
    std::vector<Subtree> subtrees = split_into_subtrees(root, depth, kSubtreesPerThread * threads);
    std::atomic<std::size_t> taken = 0;
    std::atomic<std::size_t> done = 0;
    std::atomic<std::uint64_t> nodes = 0;
    run_on_threads(threads, [&](int /*thread*/) {
        for (std::size_t index = taken++; index < subtrees.size(); index = taken++) {
            Subtree& subtree = subtrees[index];
            subtree.nodes = subtree.position->perft(subtree.depth);
            nodes += subtree.nodes;
            progress.show(static_cast<double>(++done) / static_cast<double>(subtrees.size()), counted(nodes, "node"));
        }
    });
    const double seconds = progress.seconds();
    progress.clear();

    Json json = {{"depth", depth}, {"nodes", nodes.load()}, {"seconds", seconds}};
    Table table("lr");
    if (call.arguments.has("--divide")) {
        const std::vector<std::string> moves = depth > 0 ? move_texts(*root) : std::vector<std::string>();
        std::vector<std::uint64_t> counts(moves.size() + 1);
        for (const Subtree& subtree : subtrees) counts[subtree.branch] += subtree.nodes;
        json["divide"] = Json::object();
        for (std::size_t branch = 0; branch < moves.size(); ++branch) {
            json["divide"][moves[branch]] = counts[branch];
            table.add({moves[branch], std::to_string(counts[branch])});
        }
    }
    if (call.json()) {
        print_json(json);
    } else {
        print(table.text());
        print_line(fmt::format("{} nodes at depth {} {}", nodes.load(), depth, timing(nodes, "nodes", seconds)));
    }
    return kSuccess;
}

}  // namespace

Command perft_command() {
    return {.name = "perft",
            .summary = "Count the sequences of moves of a given length",
            .details = "It uses no hash table and ignores draws by counting or repetition.",
            .flags = game_flags() +
                     Flags{{"--depth", "N", "The number of moves in a sequence", true},
                           {"--divide", "", "Give the count under each first move too"}} +
                     thread_flags(),
            .run = run_perft};
}

}  // namespace plyground::cli
