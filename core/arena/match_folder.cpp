#include "core/arena/match_folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

#include "core/agents/transcript.hpp"
#include "core/arena/line_file.hpp"
#include "core/arena/stored_json.hpp"
#include "core/files/file_io.hpp"
#include "core/files/json_text.hpp"

namespace plyground {
namespace {

constexpr std::string_view kSpecFile = "match.json";

template <class Reading>
auto reading_spec(const std::filesystem::path& folder, const Reading& read) {
    std::error_code ignored;
    if (!std::filesystem::exists(folder / kSpecFile, ignored)) {
        throw InputError(fmt::format("{} is not a match folder: it has no {}", quote_path(folder), kSpecFile));
    }
    const std::string text = read_text_file(folder / kSpecFile);
    try {
        return read(parse_json(text));
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", quote_path(folder / kSpecFile), error.what()));
    }
}

void require_same(const Json& there, const Json& here) {
    check_format(there, here["format"].get<std::string>(), here["version"].get<int>());
    for (const char* key :
         {"game", "options", "agents", "seed", "time_ms", "nodes", "sprt", "redeal", "positions", "games"}) {
        const Json theirs = there.value(key, Json());
        const Json ours = here.value(key, Json());
        const bool longer = key == std::string_view("games") && theirs.is_number_unsigned() && theirs < ours;
        // Compared as they would be stored, which mends bytes that are not UTF-8.
        if (longer || json_line(theirs) == json_line(ours)) continue;
        constexpr std::size_t kLongestShown = 120;
        const auto shown = [](const Json& value) {
            return value.is_null() ? "not given" : printable(json_line(value), kLongestShown);
        };
        throw InputError(
            fmt::format("this is another match: \"{}\" is {} there and {} here", key, shown(theirs), shown(ours)));
    }
}

/// Reads a games file a few lines at a time, and keeps it open only meanwhile: there may be thousands.
class GamesReader {
public:
    explicit GamesReader(std::filesystem::path path) : path_(std::move(path)) {}

    /// False at the end. A last line without its end is one that a kill cut short.
    bool read_some(const Schedule& schedule, Ledger& ledger) {
        constexpr int kLinesAtOnce = 64;
        std::ifstream file(path_, std::ios::binary);
        if (!file) throw InputError("can't open " + quote_path(path_));
        file.seekg(offset_);
        std::string line;
        for (int count = 0; count < kLinesAtOnce; ++count) {
            if (!std::getline(file, line) || file.eof()) return false;
            offset_ += static_cast<std::streamoff>(line.size()) + 1;
            ++line_number_;
            if (!trim(line).empty()) ledger.add(parse(line, schedule));
        }
        return true;
    }

    [[nodiscard]] std::uint64_t last_game() const { return last_game_; }

private:
    GameResult parse(std::string_view line, const Schedule& schedule) {
        try {
            GameResult result = parse_result_line(line, schedule);
            last_game_ = result.number;
            return result;
        } catch (const InputError& error) {
            throw InputError(fmt::format("line {} of {} is damaged ({}); delete it to have that game played again",
                                         line_number_, quote_path(path_), error.what()));
        }
    }

    std::filesystem::path path_;
    std::streamoff offset_ = 0;
    std::uint64_t line_number_ = 0;
    std::uint64_t last_game_ = 0;
};

}  // namespace

MatchSpec load_match(const std::filesystem::path& folder, const GameList& games) {
    return reading_spec(folder, [&](const Json& json) { return Schedule(match_from_json(json, games)).spec(); });
}

void require_match(const std::filesystem::path& folder, const MatchSpec& spec) {
    reading_spec(folder, [&](const Json& there) { require_same(there, match_to_json(spec)); });
}

void claim_folder(const std::filesystem::path& folder, const MatchSpec& spec) {
    make_folders(folder);
    const Descriptor lock = lock_folder(folder);
    const bool in_use = std::filesystem::exists(folder / kSpecFile) || !games_files(folder).empty();
    if (in_use) require_match(folder, spec);
    const std::string text = json_page(match_to_json(spec));
    if (!in_use || read_file(folder / kSpecFile) != text) write_file_atomically(folder / kSpecFile, text);
}

std::filesystem::path games_file(const std::filesystem::path& folder, Shard shard) {
    return folder /
           (shard.count == 1 ? "games.jsonl" : fmt::format("games-{}-of-{}.jsonl", shard.index + 1, shard.count));
}

std::vector<std::filesystem::path> games_files(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        const std::string name = entry.path().filename();
        if (name.starts_with("games") && name.ends_with(".jsonl")) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

void read_games(std::span<const std::filesystem::path> files, const Schedule& schedule, Ledger& ledger, bool skip_gaps,
                const std::stop_token& stop) {
    std::vector<GamesReader> readers(files.begin(), files.end());
    const auto further_on = [](const GamesReader& a, const GamesReader& b) { return a.last_game() > b.last_game(); };
    while (!readers.empty() && !ledger.done() && !stop.stop_requested()) {
        std::ranges::pop_heap(readers, further_on);
        if (readers.back().read_some(schedule, ledger)) {
            std::ranges::push_heap(readers, further_on);
        } else {
            readers.pop_back();
        }
        // No file runs further out of order than the window, so a game that is this overdue isn't coming.
        while (skip_gaps && ledger.waiting() > 2 * Ledger::kWindow * files.size() && ledger.skip_gap()) {
        }
    }
    while (skip_gaps && !stop.stop_requested() && ledger.skip_gap()) {
    }
}

}  // namespace plyground
