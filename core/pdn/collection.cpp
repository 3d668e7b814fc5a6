#include "core/pdn/collection.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/files/encoding.hpp"
#include "core/files/file_io.hpp"
#include "core/files/json_text.hpp"
#include "core/game/error.hpp"
#include "core/games/checkers/notation.hpp"
#include "core/pdn/played_game.hpp"
#include "core/record/record_file.hpp"

namespace plyground {
namespace {

constexpr std::string_view kCollectionFormat = "plyground-collection";
constexpr int kCollectionVersion = 1;
constexpr std::size_t kLongestTitle = 400;

/// PDN may open with a brace too, but not with `{"key":`.
bool starts_like_json(std::string_view text) {
    text = trim(text);
    if (!text.starts_with('{')) return false;
    text = trim(text.substr(1));
    if (!text.starts_with('"')) return text.empty() || text == "}";
    const std::string_view after_key = trim(text.substr(std::min(text.find('"', 1), text.size() - 1) + 1));
    return after_key.empty() || after_key.starts_with(':');
}

/// Text copied from a chat or a web page comes between lines of backticks. Spaces keep every place as it was.
void blank_code_fence(std::string& text) {
    constexpr std::string_view kFence = "```";
    const std::string_view fenced = trim(text);
    const std::size_t first_line = fenced.find('\n');
    if (!fenced.starts_with(kFence) || !fenced.ends_with(kFence) || first_line == std::string_view::npos) return;
    const auto start = text.begin() + (fenced.data() - text.data());
    std::fill_n(start, first_line, ' ');
    std::fill_n(start + std::ssize(fenced) - std::ssize(kFence), kFence.size(), ' ');
}

std::size_t line_ends_in(std::string_view text, std::size_t from, std::size_t to) {
    return static_cast<std::size_t>(std::ranges::count(text.substr(from, to - from), '\n'));
}

}  // namespace

GameCollection GameCollection::open(const std::filesystem::path& path, const GameList& games,
                                    const std::stop_token& stop) {
    std::string text = read_text_file(path);
    try {
        return from_text(std::move(text), games, stop);
    } catch (const InputError& error) {
        throw InputError(fmt::format("can't open {}: {}", quote_path(path), error.what()));
    }
}

GameCollection GameCollection::read(std::string bytes, const GameList& games, const std::stop_token& stop) {
    if (bytes.size() > kLargestFile) throw InputError(fmt::format("it is larger than {} MiB", kLargestFile >> 20));
    return from_text(decode_text(std::move(bytes)), games, stop);
}

GameCollection GameCollection::from_text(std::string text, const GameList& games, const std::stop_token& stop) {
    blank_code_fence(text);
    if (trim(text).empty()) throw InputError("it is empty");
    GameCollection collection;
    if (starts_like_json(text)) {
        collection.list_records(text, games, stop);
    } else {
        collection.checkers_ = games.find("checkers").shared_from_this();
        collection.text_ = std::move(text);
        collection.list_pdn(stop);
        // A record with something before its brace gets the JSON reader's message, which has the place.
        if (collection.size() == 0 && collection.text_.find(kRecordFormat) != std::string::npos) {
            static_cast<void>(parse_json(collection.text_));
        }
    }
    if (collection.size() == 0) throw InputError("it holds no game: it is no record, and has no tags or moves of PDN");
    return collection;
}

void GameCollection::add(GameEntry entry) {
    if (size() == kMostGamesInFile) throw InputError(fmt::format("it has more than {} games", kMostGamesInFile));
    std::string searched = entry.title + '\n' + entry.error;
    for (const Setting& tag : entry.tags) searched.append("\n").append(tag.value);
    search_texts_.push_back(fold_case(searched));
    bad_games_ += std::size_t{!entry.error.empty()};
    entries_.push_back(std::move(entry));
}

void GameCollection::list_pdn(const std::stop_token& stop) {
    pdn::Splitter splitter(text_);
    pdn::GameText game;
    std::size_t line = 1;
    std::size_t counted_to = 0;
    std::size_t tags = 0;
    for (std::size_t offset = 0; (size() == 0 || !stop.stop_requested()) && splitter.read(game);
         offset = splitter.offset()) {
        line += line_ends_in(text_, std::exchange(counted_to, game.offset), game.offset);
        tags += game.tags.size();
        if (tags > kMostTagsInFile) throw InputError(fmt::format("it has more than {} tags", kMostTagsInFile));
        pdn::PlayedGame played = pdn::play_game(game, text_);
        GameEntry entry{.game = checkers_->name(), .line = line, .tags = game.tags};
        if (game.title.size() <= kLongestTitle) entry.title = game.title;
        PdnGame& kept = pdn_games_.emplace_back();
        if (const auto& fault = played.fault) {
            const std::size_t lines_down = line_ends_in(text_, game.offset, std::max(fault->offset, game.offset));
            entry.error = fmt::format("line {}: {}", line + lines_down, fault->reason);
        } else {
            entry.plies = played.plies;
            entry.remark = std::move(played.remark);
            kept = {offset, played.variant, played.start.board, played.main_moves(), write_position(played.end)};
        }
        add(std::move(entry));
    }
}

void GameCollection::add_record(const Json& json, const GameList& games) {
    std::optional<Record>& record = records_.emplace_back();
    try {
        record = record_from_json(json, games);
    } catch (const InputError& error) {
        return add({.error = error.what()});
    }
    add({.game = record->game().name(),
         .tags = listed_tags(*record),
         .plies = record->node(record->line_end(record->root())).ply});
}

void GameCollection::list_records(std::string_view text, const GameList& games, const std::stop_token& stop) {
    const Json json = parse_json(text);
    const auto format = json.find("format");
    if (format == json.end() || *format != kCollectionFormat) {
        check_format(json, kRecordFormat, kRecordVersion);
        return add_record(json, games);
    }
    check_format(json, kCollectionFormat, kCollectionVersion);
    const auto listed = json.find("records");
    if (listed == json.end() || !listed->is_array()) throw InputError("\"records\" must be a list");
    if (listed->empty()) throw InputError("the collection has no records");
    for (const Json& record : *listed) {
        add_record(record, games);
        if (stop.stop_requested()) return;
    }
}

std::string GameCollection::numbered_error(std::size_t index) const {
    return size() == 1 ? entry(index).error : fmt::format("game {}, {}", index + 1, entry(index).error);
}

std::string GameCollection::first_error() const {
    const auto bad = std::ranges::find_if(entries_, [](const GameEntry& entry) { return !entry.error.empty(); });
    if (bad == entries_.end()) return {};
    const std::string others = bad_games_ > 1 ? fmt::format(" ({} of {} games are bad)", bad_games_, size()) : "";
    return numbered_error(static_cast<std::size_t>(bad - entries_.begin())) + others;
}

void GameCollection::require_good(std::size_t index) const {
    if (!entry(index).error.empty()) throw InputError(numbered_error(index));
}

Record GameCollection::record(std::size_t index) const {
    require_good(index);
    if (!is_pdn()) return records_[index]->snapshot();
    pdn::GameText game;
    pdn::Splitter(text_, pdn_games_[index].offset).read(game);
    return pdn::to_record(pdn::play_game(game, text_), entry(index).tags, *checkers_);
}

MainLine GameCollection::main_line(std::size_t index) const {
    require_good(index);
    if (!is_pdn()) {
        const Record& whole = *records_[index];
        const NodeId end = whole.line_end(whole.root());
        return {whole.moves_to(end), whole.node(end).position->text()};
    }
    const PdnGame& game = pdn_games_[index];
    MainLine line{.position = game.end};
    line.moves.reserve(game.moves.size());
    checkers::Board board = game.start;
    for (const checkers::Move move : game.moves) {
        line.moves.push_back(write_move(game.variant, board, move));
        board = board.after(move);
    }
    return line;
}

std::vector<std::size_t> GameCollection::search(std::string_view query) const {
    const std::string folded = fold_case(query);
    const std::vector<std::string_view> words = split_words(folded);
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < size(); ++index) {
        const auto is_held = [&](std::string_view word) {
            return search_texts_[index].find(word) != std::string::npos;
        };
        if (std::ranges::all_of(words, is_held)) found.push_back(index);
    }
    return found;
}

void save_as(const Record& record, const std::filesystem::path& path) {
    save_games(1, [&](std::size_t /*index*/) { return record.snapshot(); }, path);
}

void save_games(std::size_t count, const std::function<Record(std::size_t)>& game, const std::filesystem::path& path) {
    const bool as_pdn = to_lower(path.extension().native()) == ".pdn";
    if (!as_pdn && count == 1) return save_record(game(0), path);
    std::string text;
    if (!as_pdn)
        text = fmt::format(R"({{"format": "{}", "version": {}, "records": [)", kCollectionFormat, kCollectionVersion);
    for (std::size_t index = 0; index < count && text.size() <= kLargestFile; ++index) {
        if (as_pdn) {
            text.append(index > 0 ? "\n" : "").append(pdn_text(game(index)));
        } else {
            text.append(index > 0 ? ",\n" : "\n").append(trim(record_to_text(game(index))));
        }
    }
    if (!as_pdn) text += "\n]}\n";
    write_readable_file(path, text, !as_pdn);
}

}  // namespace plyground
