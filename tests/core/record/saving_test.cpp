#include "core/record/saving.hpp"

#include <gmock/gmock.h>

#include <plyground/game.hpp>

#include "core/files/file_io.hpp"
#include "core/record/record_file.hpp"
#include "tests/support/nim.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/refusal.hpp"

namespace plyground {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void read_ladders(const FileReading& file) {
    for (const std::string_view line : split(file.text, '\n')) {
        if (line.starts_with('#')) file.leave_out("# lines");
        if (!line.starts_with("climb")) continue;
        Record record(file.game.deal(file.settings, 0));
        record.play_text(line.substr(std::string_view("climb").size()));
        const GameEntry entry{.game = file.game.name(), .plies = record.main_line().size() - 1};
        if (!file.add({entry, [record] { return record; }})) return;
    }
}

/// A user's game with a format of its own, which holds only main lines: `climb 1 2`.
struct Ladder {
    using State = int;
    using Move = std::uint8_t;
    using Moves = StaticVector<Move, 2>;

    static GameInfo info() {
        const FileFormat format{
            .name = "Climbs",
            .extension = ".climb",
            .read = read_ladders,
            .write =
                [](const Record& record) {
                    return "climb " + join(record.moves_to(record.line_end(record.root())), " ") + '\n';
                },
            .left_out = [](const Record& record) { return Remarks(record.seed() != 0 ? 1 : 0, "the seed"); }};
        return {.name = "ladder", .formats = {std::make_shared<const FileFormat>(format)}};
    }
    explicit Ladder(const Options& /*options*/) {}
    static int seats() { return 1; }
    static State deal(std::uint64_t /*seed*/) { return 0; }
    static void list_moves(State /*rung*/, Moves& moves) {
        for (const Move move : {1, 2}) moves.push_back(move);
    }
    static void play(State& rung, Move move) { rung += move; }
    static Seat to_move(State /*rung*/) { return 0; }
    static double returns(State /*rung*/, Seat /*seat*/) { return 0; }
    static std::string move_text(State /*rung*/, Move move) { return std::to_string(move); }
    static std::string position_text(State rung) { return std::to_string(rung); }
    static State parse_position(std::string_view text, std::uint64_t /*seed*/) {
        return static_cast<State>(parse_integer(text).value());
    }
    static Field fields(State /*rung*/, Viewer /*viewer*/) { return {}; }
};

class Saving : public testing::Test {
protected:
    Saving() {
        games.add(test::make_nim());
        games.add(make_game<Ladder>());
    }

    [[nodiscard]] Record climb(std::string_view moves, std::uint64_t seed = 0) const {
        Record record(games.find("ladder").deal({}, seed), seed);
        record.play_text(moves);
        return record;
    }

    /// The refusal, which must leave the file as it was, or `(accepted)`.
    [[nodiscard]] std::string over(const std::filesystem::path& path, const std::string& old,
                                   const std::vector<Record>& fresh, const SaveOptions& options = {}) const {
        write_file_atomically(path, old);
        const auto game = [&](std::size_t index) { return fresh[index]; };
        std::string refused = test::refusal([&] { return save_games(fresh.size(), game, path, games, options); });
        EXPECT_EQ(read_file(path) == old, refused != "(accepted)") << refused;
        return refused;
    }

    GameList games;
    test::ScratchFolder folder;
    std::filesystem::path json = folder / "a.json";
    std::filesystem::path own = folder / "a.CLIMB";
};

TEST_F(Saving, AUsersGameOffersAFormat) {
    EXPECT_THAT(file_extensions(games), ElementsAre(".json", ".climb"));
    EXPECT_THAT(save_as(climb("1 2", 7), own, games), ElementsAre(HasSubstr("Climbs has no place for it: the seed")));
    EXPECT_EQ(read_file(own), "climb 1 2\n");
    EXPECT_EQ(GameCollection::open(own, games).format()->name, "Climbs");
    EXPECT_EQ(GameCollection::read("climb 2\nclimb 2 2", games).main_line(1).position, "4");
    EXPECT_EQ(over(own, "climb 1", {Record(games.find("nim").deal({}, 0))}), "Climbs can't hold a game of nim");
}

TEST_F(Saving, AFileOfSeveralGamesLosesNone) {
    const std::string two = "climb 1\nclimb 2";
    EXPECT_THAT(over(own, two, {climb("1")}), HasSubstr("would lose 1 game"));
    EXPECT_THAT(over(own, two, {climb("1")}, {.confirmed = true}), HasSubstr("would lose 1 game"));
    EXPECT_THAT(over(own, two, {climb("2 2"), climb("1 1"), climb("1 2")}), HasSubstr("would lose 2 games"));
    EXPECT_EQ(over(own, "climb 1\nclimb 2 1", {climb("1 1"), climb("2 2")}), "(accepted)");
    EXPECT_EQ(over(own, two, {climb("2"), climb("1"), climb("1 2")}), "(accepted)");
}

TEST_F(Saving, OnePlainGameReplacesAnotherButNotItsOwnSource) {
    const std::string old = record_to_text(climb("1 2 1", 7));
    EXPECT_EQ(over(json, old, {climb("2")}), "(accepted)");
    EXPECT_THAT(over(json, old, {climb("1")}, {.source = json}), HasSubstr("would lose moves, the seed"));
    EXPECT_EQ(over(json, old, {climb("1 2 1 1", 7)}, {.source = json}), "(accepted)");
}

TEST_F(Saving, WorkOnAGameIsLostOnlyWhenTheUserSaysSo) {
    Record worked = climb("1");
    worked.set_comment(worked.current(), "bold");
    worked.set_grade(worked.current(), Grade{});
    worked.set_player(0, "North");
    worked.back();
    worked.play_text("2");
    const std::string old = record_to_text(worked);
    EXPECT_THAT(over(json, old, {climb("1")}), HasSubstr("comments, variations, grades, the players' names"));
    EXPECT_THAT(over(own, old, {worked}), HasSubstr("would lose comments"));
    EXPECT_EQ(over(json, old, {climb("1")}, {.confirmed = true}), "(accepted)");
    worked.set_comment(worked.main_line().back(), "rash");
    EXPECT_EQ(over(json, old, {worked}), "(accepted)");
}

TEST_F(Saving, WhatWasNotReadIsNotReplaced) {
    EXPECT_THAT(over(json, "notes\nof mine", {climb("1")}), HasSubstr("doesn't open as games"));
    EXPECT_THAT(over(own, "# mine\nclimb 1", {climb("1")}, {.confirmed = true}), HasSubstr("would lose # lines"));
    const std::string extended = "{\"mine\": 1," + record_to_text(climb("1")).substr(1);
    EXPECT_THAT(over(json, extended, {climb("1")}, {.source = json}), HasSubstr("the key \"mine\""));
    EXPECT_EQ(over(json, "old\n", {climb("1")}), "(accepted)");
}

TEST_F(Saving, GamesTooManyForAFileAreRefusedBeforeAnyIsKept) {
    const auto check = room_check(json, games);
    for (int game = 0; game < 79; ++game) check({.plies = 100'000});
    EXPECT_THROW(check({.plies = 100'000}), FileError);
    const ReadOptions refusing{.preview = [](const GameEntry& /*entry*/) { throw FileError("too many"); }};
    EXPECT_THROW(static_cast<void>(GameCollection::read("climb 1", games, refusing)), FileError);
}

}  // namespace
}  // namespace plyground
