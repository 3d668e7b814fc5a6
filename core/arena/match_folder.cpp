#include "core/arena/match_folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/agents/transcript.hpp"
#include "core/arena/schedule.hpp"
#include "core/arena/stored_json.hpp"
#include "core/files/file_io.hpp"
#include "core/files/json_text.hpp"

namespace plyground {
namespace {

constexpr std::string_view kSpecFile = "match.json";
/// Room for the largest file of positions, with quotes round each.
constexpr std::size_t kLargestSpec = 2 * kLargestFile;
constexpr JsonLimits kSpecLimits{.values = kMostPositions + 1000, .items = kMostPositions};

template <class Reading>
auto reading_spec(const std::filesystem::path& folder, const Reading& read) {
    std::error_code ignored;
    if (!std::filesystem::exists(folder / kSpecFile, ignored)) {
        throw InputError(fmt::format("{} is not a match folder: it has no {}", quote_path(folder), kSpecFile));
    }
    const std::string text = read_text_file(folder / kSpecFile, kLargestSpec);
    try {
        return read(parse_json(text, kSpecLimits));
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

std::string spec_text(const MatchSpec& spec) {
    std::string text = json_page(match_to_json(spec));
    if (text.size() > kLargestSpec || spec.positions.size() > kMostPositions) {
        throw InputError(
            fmt::format("a match folder holds at most {} positions, in {} MiB", kMostPositions, kLargestSpec >> 20));
    }
    return text;
}

bool holds_a_match(const std::filesystem::path& folder) {
    return std::filesystem::exists(folder / kSpecFile) || !games_files(folder).empty();
}

}  // namespace

MatchSpec load_match(const std::filesystem::path& folder, const GameList& games) {
    return reading_spec(folder, [&](const Json& json) { return Schedule(match_from_json(json, games)).spec(); });
}

void require_match(const std::filesystem::path& folder, const MatchSpec& spec) {
    reading_spec(folder, [&](const Json& there) { require_same(there, match_to_json(spec)); });
}

std::optional<std::uint64_t> stored_seed(const std::filesystem::path& folder) {
    if (std::error_code ignored; !std::filesystem::exists(folder / kSpecFile, ignored)) return std::nullopt;
    return reading_spec(folder, [](const Json& json) { return stored<std::uint64_t>(json, "seed"); });
}

void offer_match(const std::filesystem::path& folder, const MatchSpec& spec) {
    const std::string text = spec_text(spec);
    make_folders(folder);
    const Descriptor lock = lock_folder(folder);
    if (!holds_a_match(folder)) write_file_atomically(folder / kSpecFile, text);
}

FolderClaim::FolderClaim(std::filesystem::path folder, const MatchSpec& spec, Shard shard)
    : folder_(std::move(folder)), file_(games_file(folder_, shard)), spec_(spec), spec_text_(spec_text(spec)) {
    std::error_code error;
    for (auto above = folder_; !above.empty() && !std::filesystem::exists(above, error) && !error;
         above = above.parent_path()) {
        made_.push_back(above);
    }
    make_folders(folder_);
    const Descriptor lock = lock_folder(folder_);
    if (holds_a_match(folder_)) require_match(folder_, spec);
    if (std::filesystem::exists(file_)) journal_.emplace(file_);
}

FolderClaim::~FolderClaim() {
    // Only empty folders go.
    std::error_code ignored;
    for (const std::filesystem::path& made : made_) std::filesystem::remove(made, ignored);
}

Journal& FolderClaim::commit() {
    const Descriptor lock = lock_folder(folder_);
    if (!journal_ && std::filesystem::exists(file_)) throw in_use_error(file_);
    if (!holds_a_match(folder_)) {
        write_file_atomically(folder_ / kSpecFile, spec_text_);
    } else if (read_file(folder_ / kSpecFile, kLargestSpec) != spec_text_) {
        require_match(folder_, spec_);
        write_file_atomically(folder_ / kSpecFile, spec_text_);
    }
    return journal_ ? *journal_ : journal_.emplace(file_);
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

}  // namespace plyground
