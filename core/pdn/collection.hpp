#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/game.hpp"
#include "core/game/json.hpp"
#include "core/games/checkers/board.hpp"
#include "core/pdn/writer.hpp"
#include "core/record/record.hpp"

namespace plyground {

inline constexpr std::size_t kMostGamesInFile = 500'000;
inline constexpr std::size_t kMostTagsInFile = 8'000'000;

/// One row of a file's list of games.
struct GameEntry {
    /// `checkers`. May be empty for a bad game.
    std::string game;
    /// Where it starts in a PDN file, from 1; 0 in a record.
    std::size_t line = 0;
    /// White, Black and Result among them. See tag_value().
    Tags tags;
    /// A line of free text above it.
    std::string title;
    /// In its main line.
    std::size_t plies = 0;
    /// Why it can't be opened: `line 12: move 3 "c3-d4" is illegal: ...`. Empty for a good game.
    std::string error;
    /// What a reader should know of how a good game was understood. Usually empty.
    std::string remark;
};

struct MainLine {
    std::vector<std::string> moves;
    /// After them.
    std::string position;
};

/// The games of any file or pasted text that Plyground reads: a record, a collection of records, or PDN, told apart by
/// their content. Every move has been checked. Any threads may share one.
class GameCollection {
public:
    /// These take any encoding that decode_text() does. They throw InputError unless there is at least one game, good
    /// or bad. After a stop they give the games so far.
    [[nodiscard]] static GameCollection open(const std::filesystem::path& path, const GameList& games,
                                             const std::stop_token& stop = {});
    [[nodiscard]] static GameCollection read(std::string bytes, const GameList& games,
                                             const std::stop_token& stop = {});

    [[nodiscard]] bool is_pdn() const { return checkers_ != nullptr; }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    [[nodiscard]] const GameEntry& entry(std::size_t index) const { return entries_.at(index); }
    [[nodiscard]] std::size_t bad_games() const { return bad_games_; }
    /// `game 3, line 41: move 7 ... (2 of 56 games are bad)`. Empty if all are good.
    [[nodiscard]] std::string first_error() const;

    /// These throw InputError for a bad game. A game from PDN stands at the end of its main line.
    [[nodiscard]] Record record(std::size_t index) const;
    /// Much faster than record().
    [[nodiscard]] MainLine main_line(std::size_t index) const;

    /// The games whose tags, title or error hold every word of the query, in any letter case.
    [[nodiscard]] std::vector<std::size_t> search(std::string_view query) const;

private:
    GameCollection() = default;

    [[nodiscard]] static GameCollection from_text(std::string text, const GameList& games, const std::stop_token& stop);
    void list_pdn(const std::stop_token& stop);
    void list_records(std::string_view text, const GameList& games, const std::stop_token& stop);
    void add_record(const Json& json, const GameList& games);
    void add(GameEntry entry);
    [[nodiscard]] std::string numbered_error(std::size_t index) const;
    void require_good(std::size_t index) const;

    std::vector<GameEntry> entries_;
    std::vector<std::string> search_texts_;
    std::size_t bad_games_ = 0;

    /// Enough of a PDN game for main_line(). For a record it is read again from the text.
    struct PdnGame {
        std::size_t offset = 0;
        checkers::Variant variant = checkers::Variant::kRussian;
        checkers::Board start;
        std::vector<checkers::Move> moves;
        std::string end;
    };

    GamePtr checkers_;
    std::string text_;
    std::vector<PdnGame> pdn_games_;

    std::vector<std::optional<Record>> records_;
};

/// Saves atomically, as PDN if the name ends in `.pdn` and otherwise as a record. Throws InputError for a game that PDN
/// can't hold, and FileError.
void save_as(const Record& record, const std::filesystem::path& path);

/// The same for `count` games. Unless that is one, records go into a collection.
void save_games(std::size_t count, const std::function<Record(std::size_t)>& game, const std::filesystem::path& path);

}  // namespace plyground
