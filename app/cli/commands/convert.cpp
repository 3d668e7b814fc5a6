#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/cli/common_flags.hpp"
#include "app/cli/output.hpp"
#include "core/files/file_io.hpp"
#include "core/game/error.hpp"
#include "core/record/saving.hpp"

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
    const std::vector<std::string> extensions = file_extensions(call.games);
    if (std::ranges::find(extensions, to_lower(target.extension().native())) == extensions.end()) {
        throw InputError(
            fmt::format("{} must end in {}, which says what to write", quote_path(target), join(extensions, " or ")));
    }
    ReadOptions reading = chosen_reading(call);
    if (!call.arguments.has("--game")) reading.preview = room_check(target, call.games);
    const GameCollection collection = GameCollection::open(source, call.games, reading);
    const std::vector<std::size_t> chosen = games_to_convert(call, collection);
    const std::size_t skipped = call.arguments.has("--game") ? 0 : collection.bad_games();
    const std::string problem = skipped > 0 ? fmt::format("{}: {}", quote_path(source), collection.first_error()) : "";
    if (chosen.empty()) throw InputError(problem);

    Progress progress;
    const auto game = [&](std::size_t done) {
        progress.show(static_cast<double>(done) / static_cast<double>(chosen.size()), counted(done, "game"));
        return collection.record(chosen[done]);
    };
    Remarks left_out = save_games(chosen.size(), game, target, call.games, {source, reading});
    progress.clear();
    if (!collection.left_out().empty()) {
        left_out.push_back(fmt::format("left out of {}, since no game holds it: {}", quote_path(target),
                                       join(collection.left_out(), ", ")));
    }
    print_remarks(collection.remarks(chosen), source.native());
    print_remarks(left_out);

    if (call.json()) {
        print_json({{"games", chosen.size()}, {"skipped", skipped}, {"left_out", left_out}});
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
    return {
        .name = "convert",
        .summary = "Convert between records (.json) and a game's own file formats",
        .details =
            "Several games become one collection of records. Whatever is left out is named, and bad games give exit "
            "status 2. No file is replaced by less than it holds. `games` lists the formats.",
        .flags = Flags{{.name = "IN", .help = "A file of games", .required = true},
                       {.name = "OUT", .help = "The file to write; its extension names the format", .required = true},
                       {"--game", "N", "Convert only this game, counting from 1"}} +
                 file_flags(),
        .examples = {"convert game.json first.json --game 1"},
        .run = run_convert};
}

}  // namespace plyground::cli
