#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/cli/command.hpp"
#include "app/cli/output.hpp"
#include "core/files/file_io.hpp"
#include "core/game/error.hpp"
#include "core/pdn/collection.hpp"

namespace plyground::cli {
namespace {

std::vector<std::size_t> games_to_convert(const Invocation& call, const GameCollection& collection) {
    if (const auto number = call.arguments.count("--game", 1, collection.size())) return {*number - 1};
    std::vector<std::size_t> good;
    for (std::size_t index = 0; index < collection.size(); ++index) {
        if (collection.entry(index).error.empty()) good.push_back(index);
    }
    return good;
}

int run_convert(const Invocation& call) {
    const std::filesystem::path source = call.arguments.text("IN");
    const std::filesystem::path target = call.arguments.text("OUT");
    const std::string extension = to_lower(target.extension().native());
    if (extension != ".json" && extension != ".pdn") {
        throw InputError(fmt::format("{} must end in .json or .pdn, which says what to write", quote_path(target)));
    }
    const GameCollection collection = GameCollection::open(source, call.games);
    const std::vector<std::size_t> chosen = games_to_convert(call, collection);
    const std::size_t skipped = call.arguments.has("--game") ? 0 : collection.bad_games();
    const std::string problem = skipped > 0 ? fmt::format("{}: {}", quote_path(source), collection.first_error()) : "";
    if (chosen.empty()) throw InputError(problem);
    std::error_code ignored;
    if (chosen.size() < collection.size() && std::filesystem::equivalent(source, target, ignored)) {
        throw InputError(fmt::format("{} would lose {}: write to another file", quote_path(target),
                                     counted(collection.size() - chosen.size(), "game")));
    }

    Progress progress;
    const auto game = [&](std::size_t done) {
        progress.show(static_cast<double>(done) / static_cast<double>(chosen.size()), counted(done, "game"));
        return collection.record(chosen[done]);
    };
    save_games(chosen.size(), game, target);
    progress.clear();

    if (call.json()) {
        print_json({{"games", chosen.size()}, {"skipped", skipped}});
    } else {
        print_line(fmt::format("Wrote {} to {}{}", counted(chosen.size(), "game"), quote_path(target),
                               skipped > 0 ? ", and left out " + counted(skipped, "bad game") : ""));
    }
    flush_output();
    if (skipped > 0) throw InputError(problem);
    return kSuccess;
}

}  // namespace

Command convert_command() {
    return {.name = "convert",
            .summary = "Convert between records (.json) and PDN (.pdn)",
            .details = "Several games become one collection of records. Bad games are left out, with exit status 2.",
            .flags = {{.name = "IN", .help = "A record or a PDN file", .required = true},
                      {.name = "OUT", .help = "The file to write, ending in .json or .pdn", .required = true},
                      {"--game", "N", "Convert only this game, counting from 1"}},
            .examples = {"convert game.json game.pdn", "convert games.pdn second.json --game 2"},
            .run = run_convert};
}

}  // namespace plyground::cli
