#include <algorithm>

#include "app/cli/match_report.hpp"
#include "core/arena/match.hpp"
#include "core/arena/match_folder.hpp"

namespace plyground::cli {
namespace {

int run_merge(const Invocation& call) {
    const std::vector<std::string> named = call.arguments.texts("DIR");
    const std::vector<std::filesystem::path> folders(named.begin(), named.end());
    MatchSpec spec = load_match(folders.front(), call.games);
    // A match may have been made longer since some of its shards ran.
    for (const auto& folder : folders) spec.games = std::max(spec.games, load_match(folder, call.games).games);
    MatchReport report(call, spec);
    report.finish(
        merge_match(spec, folders,
                    {.folder = call.arguments.text("--out"),
                     .partial = call.arguments.has("--partial"),
                     .stop = call.stop,
                     .on_game = [&](const GameResult& result, const Tally& tally) { report.add(result, tally); }}));
    return kSuccess;
}

}  // namespace

Command merge_command() {
    return {
        .name = "merge",
        .summary = "Add up the shards of a match, or show the result in one match folder",
        .details =
            "The result is the one that a single run would have given. A game that is in several folders counts "
            "once. No bot is run.",
        .flags = Flags{{.name = "DIR", .help = "Folders that `match --out` wrote", .required = true, .repeats = true},
                       {"--out", "DIR", "Write the merged match here"},
                       {"--partial", "", "Count the games that there are, even if some are missing"}} +
                 export_flags(),
        .examples = {"merge shards --out whole", "merge shards --csv games.csv"},
        .stops_cleanly = true,
        .run = run_merge};
}

}  // namespace plyground::cli
