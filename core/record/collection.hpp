#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/json.hpp"
#include "core/record/file_format.hpp"

namespace plyground {

inline constexpr std::string_view kCollectionFormat = "plyground-collection";
inline constexpr int kCollectionVersion = 1;
inline constexpr std::size_t kMostGamesInFile = 500'000;
inline constexpr std::size_t kMostTagsInFile = 8'000'000;

struct ReadOptions {
    /// For games that don't name their own.
    Settings settings;
    /// See decode().
    std::string encoding;
    /// After a stop the collection has the games so far.
    std::stop_token stop;
    /// Sees each game of a format's file before any is kept, so that it can refuse the file, by throwing, in little
    /// memory.
    std::function<void(const GameEntry&)> preview;
};

/// The games of any file or pasted text that Plyground reads: a record, a collection of records, or a file in one of
/// the games' own formats, told apart by content. Every move has been checked. Any threads may share one.
class GameCollection {
public:
    /// These throw InputError unless there is at least one game, good or bad.
    [[nodiscard]] static GameCollection open(const std::filesystem::path& path, const GameList& games,
                                             const ReadOptions& options = {});
    /// The format of this extension, if there is one, is tried first.
    [[nodiscard]] static GameCollection read(std::string bytes, const GameList& games, const ReadOptions& options = {},
                                             std::string_view extension = {});

    /// Null for records.
    [[nodiscard]] const FileFormat* format() const { return format_; }
    /// The tags that name the players in these games.
    [[nodiscard]] const std::vector<std::string>& player_tags() const { return player_tags_; }
    [[nodiscard]] std::size_t size() const { return games_.size(); }
    [[nodiscard]] const GameEntry& entry(std::size_t index) const { return games_.at(index).entry; }
    [[nodiscard]] std::size_t bad_games() const { return bad_games_; }
    /// `game 3, line 41: move 7 ... (2 of 56 games are bad)`. Empty if all are good.
    [[nodiscard]] std::string first_error() const;

    /// What was assumed of the file and of these games, in a few lines: `game 2 and 30 more: ...`.
    [[nodiscard]] Remarks remarks(const std::vector<std::size_t>& indices) const;
    /// Names for what the file holds and none of its records does.
    [[nodiscard]] const std::vector<std::string>& left_out() const { return left_out_; }

    /// These throw InputError for a bad game.
    [[nodiscard]] Record record(std::size_t index) const;
    [[nodiscard]] MainLine main_line(std::size_t index) const;

    /// The games whose tags, title or error hold every word of the query, in any letter case.
    [[nodiscard]] std::vector<std::size_t> search(std::string_view query) const;

private:
    GameCollection() = default;

    void list_format(const Game& game, const FileFormat& format, const ReadOptions& options);
    void list_records(std::string_view text, const GameList& games, const ReadOptions& options);
    void add_record(const Json& json, const GameList& games, const Settings& settings);
    void add(FoundGame game);
    void leave_out(std::string_view part);
    [[nodiscard]] std::string numbered_error(std::size_t index) const;
    [[nodiscard]] const FoundGame& good_game(std::size_t index) const;

    /// What the functions of `games_` refer to.
    std::shared_ptr<const std::string> text_;
    GamePtr owner_;

    const FileFormat* format_ = nullptr;
    std::vector<FoundGame> games_;
    std::vector<std::string> player_tags_;
    std::vector<std::string> left_out_;
    std::string encoding_remark_;
    std::size_t bad_games_ = 0;
    std::size_t tags_ = 0;

    /// Made by the first search.
    struct SearchTexts {
        std::once_flag made;
        std::vector<std::string> by_game;
    };
    std::shared_ptr<SearchTexts> search_texts_ = std::make_shared<SearchTexts>();
};

}  // namespace plyground
