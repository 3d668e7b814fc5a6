#include <fmt/core.h>

#include <algorithm>

#include "app/cli/common_flags.hpp"
#include "app/cli/output.hpp"
#include "core/files/file_io.hpp"
#include "core/files/json_text.hpp"
#include "core/game/error.hpp"
#include "core/record/collection.hpp"

namespace plyground::cli {
namespace {

/// Put together by hand: a Json value for each of millions of moves would cost more than checking them did.
std::string replayed_json_line(const GameCollection& collection, std::size_t index) {
    const GameEntry& entry = collection.entry(index);
    std::string line = fmt::format("{{\"number\":{}", index + 1);
    if (entry.line > 0) line += fmt::format(",\"line\":{}", entry.line);
    if (!entry.game.empty()) append_json_string(line += ",\"game\":", entry.game);
    line += ",\"tags\":{";
    for (const auto& [name, value] : entry.tags) {
        append_json_string(line += line.back() == '{' ? "" : ",", name);
        append_json_string(line += ':', value);
    }
    line += '}';
    if (!entry.remark.empty()) append_json_string(line += ",\"remark\":", entry.remark);
    if (!entry.error.empty()) {
        append_json_string(line += ",\"error\":", entry.error);
        return line += '}';
    }
    const MainLine main = collection.main_line(index);
    line += ",\"played\":[";
    for (const std::string& move : main.moves) {
        if (line.back() != '[') line += ',';
        append_json_string(line, move);
    }
    append_json_string(line += "],\"position\":", main.position);
    return line += '}';
}

void print_entries(const GameCollection& collection, const std::vector<std::size_t>& listed) {
    Table table("rlrlw");
    for (const std::size_t index : listed) {
        const GameEntry& entry = collection.entry(index);
        std::vector<std::string> players;
        for (const std::string& tag : collection.player_tags()) players.emplace_back(tag_value(entry.tags, tag));
        const bool named = std::ranges::any_of(players, [](const std::string& player) { return !player.empty(); });
        std::string name = named ? join(players, " - ") : std::string(tag_value(entry.tags, "Event"));
        if (name.empty()) name = entry.title.empty() ? entry.game : entry.title;
        table.add({std::to_string(index + 1), name, entry.error.empty() ? counted(entry.plies, "move") : "bad",
                   std::string(tag_value(entry.tags, "Result")), entry.error + entry.remark});
    }
    print(table.text());
    if (listed.size() == 1 && collection.entry(listed[0]).error.empty()) {
        const MainLine main = collection.main_line(listed[0]);
        print_line(fmt::format("\nPlayed    {}\nPosition  {}", wrapped(join(main.moves, " "), 10), main.position));
    }
}

int run_replay(const Invocation& call) {
    const std::string path = call.arguments.text("FILE");
    const bool json = call.json() || !(call.arguments.has("--table") || output_is_terminal());
    const GameCollection collection = GameCollection::open(path, call.games, chosen_reading(call));
    const std::vector<std::size_t> listed = collection.search(call.arguments.text("--find"));
    if (json) {
        for (const std::size_t index : listed) print_line(replayed_json_line(collection, index));
    } else {
        print_entries(collection, listed);
    }
    flush_output();
    print_remarks(collection.remarks(listed), path);
    if (collection.bad_games() > 0) throw InputError(fmt::format("{}: {}", quote_path(path), collection.first_error()));
    return kSuccess;
}

}  // namespace

Command replay_command() {
    return {
        .name = "replay",
        .summary = "Check every game in a file",
        .details =
            "It prints one JSON object a line, one line a game; on a terminal, a table instead. If any game "
            "is bad, the first error goes to standard error too and the exit status is 2.",
        .flags = Flags{{.name = "FILE", .help = "A record, or a file in a format that `games` lists", .required = true},
                       {"--find", "WORDS", "List only the games whose tags hold all these words"},
                       {"--table", "", "Print the table even into a file or a pipe"}} +
                 file_flags(),
        .examples = {"replay game.json --json", "replay game.json --table"},
        .run = run_replay};
}

}  // namespace plyground::cli
