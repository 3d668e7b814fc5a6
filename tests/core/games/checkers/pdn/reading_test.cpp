#include <gmock/gmock.h>

#include "core/games/all_games.hpp"
#include "core/record/collection.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/refusal.hpp"

namespace plyground {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class PdnReading : public testing::Test {
protected:
    [[nodiscard]] GameCollection read(std::string text) const { return GameCollection::read(std::move(text), games); }

    /// For each game its main line, or its error.
    [[nodiscard]] std::vector<std::string> lines(std::string text) const {
        const GameCollection collection = read(std::move(text));
        std::vector<std::string> found;
        for (std::size_t index = 0; index < collection.size(); ++index) {
            const std::string& error = collection.entry(index).error;
            found.push_back(error.empty() ? join(collection.main_line(index).moves, " ") : error);
            if (!error.empty()) continue;
            const Record record = collection.record(index);
            EXPECT_EQ(join(record.moves_to(record.current()), " "), found.back());
            EXPECT_EQ(record.position()->text(), collection.main_line(index).position);
        }
        return found;
    }

    GameList games = all_games();
};

constexpr std::string_view kExchange = "c3-d4 f6-e5 d4:f6 g7:e5";

TEST_F(PdnReading, TakesMovesAsPeopleWriteThem) {
    for (const char* text : {
             "1. c3-d4 f6-e5 2. d4:f6 g7:e5 *",
             "c3-d4 f6-e5 d4xf6 g7xe5",
             "1.C3-D4 F6-E5 2.D4XF6 G7XE5 1-0",
             "1. c3–d4\u00A0f6—e5 2.\u00A0d4×f6 g7×e5 1–0",
             "1. с3-d4 f6-е5 2. d4:f6 g7хе5 ½-½",
             "1. 22-18 11-15 2. 18x11 08x15 2:0",
             "1. 22 - 18 11 -15 2. 18x 11 8 x 15 1 - 1",
             "1. cd4 fe5, 2. d:f6 g:e5.",
             "1. c3d4 f6e5 2. d4f6 g7e5 0.5-0.5",
             "1 c3 - d4 f6 - e5 2 d4 : f6 g7\n:e5 1/2 - 1/2",
             "1. c3-d4 {a} 1. ... f6-e5!? 2. d4:f6* g7:e5+- 0-2",
             "1. c3-d4 % f6-g5\n1… f6-e5(?) $2 2. d4:f6 g7:e5 ± 3. - - 4. a1-h8",
             "[event \"x\"]\r[gametype \"25\"]\r\r1. c3-d4 f6-e5\r2. d4:f6 g7:e5\r\x1a",
             ("Cup of 1965-1970, games 1-20 (part {2\n12.05.1965\n[Draft]\n\n[Event \"x\"] 1. c3-d4 f6-e5 2. d4:f6 "
              "g7:e5"),
             "1. Opening round\nThe line 1. a3-b4\n[Event “x”]\n1. c3-d4 f6-e5 2. d4:f6 g7:e5\n\nThe end",
             "Game 7: 1. c3-d4 f6-e5 2. d4:f6 g7:e5 1-0 *",
             "```pdn\n1. c3-d4 f6-e5 2. d4:f6 g7:e5\n```",
         }) {
        EXPECT_THAT(lines(text), ElementsAre(kExchange)) << text;
    }
}

TEST_F(PdnReading, FindsWhereGamesEnd) {
    EXPECT_THAT(lines("1. c3-d4 f6-e5\n1. a3-b4\n\nSecond round\n\n1. g3-h4 * 1. e3-f4 1-0 [A \"b\"] [B \"c\"]\n\n[A "
                      "\"d\"] 1. c3-b4"),
                ElementsAre("c3-d4 f6-e5", "a3-b4", "g3-h4", "e3-f4", "", "c3-b4"));
    EXPECT_THAT(lines("[A \"b\"]\n1. c3-d4 {see\n[A \"c\"]\n1. a3-b4 *} (1. a3-b4 1-0) f6-e5"),
                ElementsAre("c3-d4 f6-e5"));
}

TEST_F(PdnReading, OneBadGameIsNamedAndTheRestLoad) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"1. c3-d4 f6-e5\n2. a3-b4 *", "line 5: move 3 \"a3-b4\" is illegal: a capture is compulsory (d4:f6)"},
        {"1. c3-d4 (1. c3-c4) *", "line 4: move 1 \"c3-c4\" in a variation is illegal: c4 is a light square"},
        {"1. c3-d4 f6-", "line 4: move 2 \"f6-\" is illegal"},
        {"1. c3-d4 {open\n f6-e5 *", "line 4: a comment is not closed"},
        {"1. c3-d4\n(1. a3-b4 *", "line 5: a variation is not closed"},
        {"1. c3-d4) *", "line 4: \")\" closes no variation"},
        {"[Site \"cut\n1. c3-d4 *", "line 4: a tag is written"},
        {"[FEN \"W:Wa2:Bb8\"] *", "line 4: FEN \"W:Wa2:Bb8\" is impossible: a2 is a light square"},
        {"[GameType \"20\"] 1. 32-28 *", "line 4: GameType \"20\" is another variant, International draughts"},
        {"[GameType \"25,W,10,8,A0,0\"] *", "on another board"},
        {"1. 33-29 19-23 2. 35-30 20-25 3. 40-35 *", "larger board"},
        {"[FEN \"W:Wc3:Bd4\"] 1. c3:e5 h8-g7", "the game is over"},
        {"[FEN \"W:WKa3:Bd2,c5,e5,f6\"] 1. a3:c1", "ambiguous, and could mean"},
        {"1. c3-d4 " + std::string(100'000, '('), "line 4: variations nest more than 1000 deep"},
    };
    for (const auto& [bad, message] : cases) {
        EXPECT_THAT(lines("[Round \"1\"] 1. a3-b4 *\n\n[Round \"2\"]\n" + bad + "\n\n[Round \"3\"]\n1. g3-h4 {good} *"),
                    ElementsAre("a3-b4", HasSubstr(message), "g3-h4"));
    }
    EXPECT_THAT(lines("[FEN \"W:WKa3:Bd2,c5,e5,f6\"] 1. a3:c1"),
                ElementsAre(AllOf(HasSubstr("a3:d6:f4:c1"), HasSubstr("a3:e7:g5:c1"))));
}

TEST_F(PdnReading, RefusesTextWithNoGame) {
    for (const char* text : {"Dear reader,\nnothing here.", "[1, 2]", "<html></html>", "{a comment}"}) {
        EXPECT_THAT(test::refusal([&] { return read(text); }), HasSubstr("it holds no game")) << text;
    }
    EXPECT_EQ(test::refusal([&] { return read(" \n"); }), "it is empty");
    EXPECT_THAT(test::refusal([&] { return read("{\"format\": \"plyground-rec"); }), HasSubstr("cut off"));
    EXPECT_THAT(lines("{\"Quoted\" words} 1. c3-d4"), ElementsAre("c3-d4"));
}

TEST_F(PdnReading, ReadsTagsAsWritten) {
    const Record record = read(R"([white "A \"B\" \\"] [Event "The "Cup"" ] [Site "C:\"])"
                               "\n1. c3-d4 0-2 {time}")
                              .record(0);
    EXPECT_EQ(record.player_name(0), R"(A "B" \)");
    EXPECT_EQ(record.tag("Event"), "The \"Cup\"");
    EXPECT_EQ(record.tag("Site"), "C:\\");
    EXPECT_EQ(record.tag("Result"), "0-1");
    EXPECT_EQ(record.notes(record.current()).comment, "time");
}

TEST_F(PdnReading, KeepsVariationsAndNotes) {
    const Record record =
        read("{start} 1. c3-d4! $14 {one} {two} ({or} 1. a3-b4 (1. g3-h4)) (1. c3-d4 b6-a5) {now} f6-e5").record(0);
    const std::vector<NodeId>& first = record.node(record.root()).children;
    ASSERT_EQ(first.size(), 3U);
    EXPECT_EQ(record.notes(record.root()).comment, "start");
    EXPECT_EQ(record.notes(first[0]), (Notes{"one two", "! $14", ""}));
    EXPECT_EQ(record.notes(first[1]).preface, "or");
    EXPECT_EQ(record.move_text(first[2]), "g3-h4");
    EXPECT_THAT(record.moves_to(record.current()), ElementsAre("c3-d4", "f6-e5"));
    EXPECT_EQ(record.notes(record.current()).preface, "now");
    EXPECT_EQ(record.node(first[0]).children.size(), 2U);
}

TEST_F(PdnReading, FollowsSetUps) {
    EXPECT_THAT(lines("/FEN \"B:Wb2,f4,e7:Ba3\"/ 1. - a3xd8"), ElementsAre("a3:c1:g5:d8"));
    const GameCollection later = read("1. c3-d4 f6-e5 /FEN \"W:Wa1:Bh8\"/ 1. a1-b2 (/FEN \"W:Wc1:Bh8\"/ 1. c1-d2) *");
    ASSERT_EQ(later.size(), 1U);
    const Record record = later.record(0);
    EXPECT_EQ(record.position()->text(), "B:Wb2:Bh8");
    EXPECT_THAT(record.notes(record.root()).comment, HasSubstr("c3-d4 f6-e5"));
    EXPECT_THAT(record.notes(record.current()).comment, HasSubstr("c1-d2"));
    EXPECT_THAT(later.entry(0).remark, HasSubstr("set-up"));
}

TEST_F(PdnReading, KnowsTheVariants) {
    const auto variant = [&](const char* text) { return read(text).record(0).start()->options().text("variant"); };
    EXPECT_EQ(variant("[GameType \"26\"] 1. c3-d4"), "brazilian");
    EXPECT_EQ(variant("[GameType \"21,B,8,8,N1,0\"] 1. 11-15"), "english");
    EXPECT_EQ(variant("1. 11-15 22-18 2. 15x22"), "english");
    EXPECT_EQ(variant("1. 22-18"), "russian");
}

TEST_F(PdnReading, PlaysOnPastADrawThatNobodyClaimed) {
    std::string text = "[FEN \"W:WKc1,a3,h2:BKf8,a7,h6\"]";
    for (int round = 0; round < 30; ++round) text += " c1-d2 f8-e7 d2-c1 e7-f8";
    const GameCollection collection = read(text);
    EXPECT_THAT(collection.entry(0).remark, HasSubstr("past a draw"));
    EXPECT_EQ(collection.record(0).main_line().size(), 121U);
}

TEST_F(PdnReading, ListsAndSearchesAFileInAnyEncoding) {
    for (const char* name : {"club-utf8.pdn", "club-utf16.pdn", "club-cp1251.pdn", "club-cp866.pdn"}) {
        const GameCollection club = GameCollection::open(test::data_path("checkers") / name, games);
        ASSERT_EQ(club.size(), 3U) << name;
        EXPECT_EQ(club.entry(0).title, "Клубный турнир");
        EXPECT_EQ(tag_value(club.entry(0).tags, "Black"), "Чёрные");
        EXPECT_EQ(join(club.main_line(0).moves, " "), kExchange);
        EXPECT_EQ(club.entry(1).line, 10U);
        EXPECT_THAT(club.first_error(), StartsWith("game 2, line 12: move 3 \"a3-b4\" is illegal"));
        EXPECT_THROW(static_cast<void>(club.record(1)), InputError);
        EXPECT_THAT(club.search("черные ТУР"), ElementsAre(0));
        EXPECT_THAT(club.search("тур"), ElementsAre(0, 1, 2));
    }
}

// Each of these would take minutes if some scan started again for every game.
TEST_F(PdnReading, OddFilesTakeLinearTime) {
    constexpr std::size_t kRepeats = 20'000;
    for (const std::string piece : {"[A \"b\"]\n{ open\n", "1. c3-d4 * ", "[A \"b\"] c3-d4 ", "[A \"b\n*\n"}) {
        std::string text;
        for (std::size_t count = 0; count < kRepeats; ++count) text += piece;
        EXPECT_EQ(read(text).size(), kRepeats) << piece;
    }
}

}  // namespace
}  // namespace plyground
