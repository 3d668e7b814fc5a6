#include "core/record/record_file.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/files/file_io.hpp"
#include "core/files/json_text.hpp"
#include "core/games/all_games.hpp"
#include "core/record/command_line.hpp"
#include "tests/support/games.hpp"
#include "tests/support/nim.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/refusal.hpp"

namespace plyground {
namespace {

class RecordFile : public testing::Test {
protected:
    RecordFile() { games.add(test::make_nim()); }

    /// The message for a good record with some members replaced.
    [[nodiscard]] std::string refusal_with(std::string_view members) const {
        Json json = record_to_json(Record(games.find("nim").deal({}, 0)));
        json["moves"] = {"take1", "take2"};
        json.update(parse_json(members));
        return test::refusal([&] { return record_from_json(json, games); });
    }

    GameList games = all_games();
};

/// Plays on from the current node, through the ends of rounds.
void play_at_random(Record& record, int plies, Rng& rng) {
    for (; plies > 0; --plies) {
        std::vector<Move> moves = record.position()->moves();
        if (const auto step = record.position()->next_round()) moves.push_back(*step);
        if (!moves.empty()) record.play(moves[rng.below(moves.size())]);
    }
}

TEST_F(RecordFile, EveryGameReadsBackWhole) {
    const test::ScratchFolder folder;
    for (const GamePtr& game : games) {
        Rng rng(1);
        Record record(game->deal({}, ~std::uint64_t{0}), ~std::uint64_t{0});
        for (int line = 0; line < 8; ++line) {
            play_at_random(record, 30, rng);
            record.set_notes(record.current(), {"%s ## \"Ход\"\n{}", "!? $14", "before"});
            const Judgement judgement{"x", 0.1, 1.0 / 3, true, {"x", "y"}};
            record.set_grade(record.current(), Grade{judgement, judgement});
            if (line == 3) record.declare({.kind = Ending::Kind::kFault, .seat = 0, .reason = "late"});
            record.go_to(record.current_line()[rng.below(record.node(record.current()).ply)]);
        }
        record.set_tag("Event", "Тест");
        record.set_player(0, "Анна");
        save_record(record, folder / "a.json");
        const Record loaded = load_record(folder / "a.json", games);
        EXPECT_EQ(record_to_text(loaded), record_to_text(record)) << game->name();
        EXPECT_EQ(loaded.position()->text(), record.position()->text()) << game->name();
        EXPECT_EQ(loaded.seed(), record.seed());
        const NodeId end = loaded.line_end(loaded.root());
        EXPECT_EQ(loaded.notes(end), record.notes(record.line_end(record.root())));
        EXPECT_EQ(loaded.ending()->reason, "late");
        EXPECT_TRUE(loaded.undo_stack().empty());
    }
}

// These files must never be rewritten: users have files just like them.
TEST_F(RecordFile, Version1FilesOpenWhole) {
    for (const std::string name : {"pyramid", "pegs", "blackjack", "checkers", "durak"}) {
        if (test::names_deleted_game(name)) continue;
        const auto path = test::data_path("records/" + name + "-v1.json");
        Json stored = parse_json(read_file(path));
        const Record record = load_record(path, games);
        Json written = record_to_json(record);
        EXPECT_EQ(record.position()->text(), record.tag("CurrentPosition")) << name;
        // A later release may know more options, and write a later version.
        for (const auto& [key, value] : stored["options"].items()) EXPECT_EQ(written["options"][key], value) << key;
        for (const char* key :
             {"game", "seed", "start", "tags", "players", "comment", "moves", "variations", "ending", "current"}) {
            EXPECT_EQ(written[key], stored.at(key)) << name << ' ' << key;
        }
    }
}

TEST_F(RecordFile, DeepVariationsStayFlat) {
    Record record(games.find("nim").deal({{"sticks", "9000"}}, 0));
    for (int depth = 0; depth < 3000; ++depth) {
        const std::vector<Move> moves = record.position()->moves();
        record.append(record.current(), moves[0]);
        record.go_to(record.append(record.current(), moves[1]));
    }
    EXPECT_EQ(record_from_text(record_to_text(record), games).position()->text(), "3000 0");
}

TEST_F(RecordFile, RefusalsNameTheCauseAndThePlace) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {R"({"version": 2})", "version 2, from a newer Plyground"},
        {R"({"game": "nym"})", "did you mean \"nim\"?"},
        {R"({"options": {"stiks": 3}})", "did you mean \"sticks\"?"},
        {R"({"start": 5})", "\"start\" must be a string"},
        {R"({"start": "many"})", "impossible position"},
        {R"({"seed": "-1"})", "\"seed\" must be a whole number"},
        {R"({"moves": ["take1", "take4"]})", "move 2 \"take4\" is illegal"},
        {R"({"moves": [7]})", "move 1: \"move\" is missing"},
        {R"({"moves": [{"move": "take1", "grade": {"best": "take2"}}]})", "move 1: \"value\" is missing"},
        {R"({"variations": [{"from": 0, "ply": 2, "moves": ["take5"]}]})", "variation 1: move 2 \"take5\" is illegal"},
        {R"({"variations": [{"from": 0, "ply": 2, "moves": ["take2"]}]})", "is given twice"},
        {R"({"variations": [{"from": 1, "ply": 1, "moves": []}]})", "variation 1: there is no line 1"},
        {R"({"current": {"line": 0, "ply": 3}})", "current: line 0 has no move 3"},
        {R"({"players": ["a", "b", "c"]})", "3 names for 2 seats"},
        {R"({"tags": {"Round": 1}})", "tag \"Round\" must be a string"},
        {R"({"ending": {"kind": "resigned", "seat": 2, "line": 0, "ply": 0}})", "ending: there is no seat 2"},
        {R"({"added_later": [1]})", "(accepted)"},
    };
    for (const auto& [members, message] : cases) EXPECT_THAT(refusal_with(members), testing::HasSubstr(message));
}

TEST_F(RecordFile, TooManyMovesAreRefusedUnplayed) {
    Json json = record_to_json(Record(games.find("nim").deal({}, 0)));
    json["moves"] = Json::array_t(kMostRecordMoves + 1);
    EXPECT_EQ(test::refusal([&] { return record_from_json(json, games); }), "it has more than 500000 moves");
}

TEST_F(RecordFile, EveryCutOffFileIsRefusedAndAWindowsFileIsNot) {
    test::need_games_in("pegs");
    const std::string text(trim(read_file(test::data_path("records/pegs-v1.json"))));
    for (std::size_t length = 0; length < text.size(); length += 7) {
        EXPECT_THROW(static_cast<void>(record_from_text(text.substr(0, length), games)), InputError);
    }
    std::string windows = "\uFEFF";
    for (const char letter : text) windows += letter == '\n' ? "\r\n" : std::string(1, letter);
    EXPECT_EQ(record_to_text(record_from_text(windows, games)), record_to_text(record_from_text(text, games)));
}

TEST_F(RecordFile, TheCommandLineSaysOnlyWhatItMust) {
    Record record(games.find("nim").deal({{"sticks", "12"}}, 5), 5);
    record.play_text("take1 take2 take3");
    record.back();
    EXPECT_EQ(command_line(record), "plyground-cli show nim -o sticks=12 --seed 5 --moves 'take1 take2'");
    record.restart(games.find("nim").parse({}, "7 1"), 0);
    EXPECT_EQ(command_line(record, "plyground"), "plyground nim --position '7 1'");
}

}  // namespace
}  // namespace plyground
