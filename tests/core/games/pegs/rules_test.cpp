#include "core/games/pegs/rules.hpp"

#include <gmock/gmock.h>

#include "core/games/pegs/game.hpp"
#include "tests/support/refusal.hpp"

namespace plyground::pegs {
namespace {

using test::refusal;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

PositionPtr board(std::string_view text, const Settings& settings = {}) { return make_game()->parse(settings, text); }

std::vector<std::uint64_t> perft_counts(const Position& position, int deepest) {
    std::vector<std::uint64_t> counts;
    for (int depth = 1; depth <= deepest; ++depth) counts.push_back(position.perft(depth));
    return counts;
}

TEST(PegsRules, PerftMatchesThePublishedCounts) {
    EXPECT_THAT(perft_counts(*make_game()->deal({{"board", "english"}}, 0), 7),
                ElementsAre(4, 12, 60, 400, 2960, 24600, 221072));
    EXPECT_THAT(perft_counts(*board("__ooo__/_ooooo_/ooooooo/ooo.ooo/ooooooo/_ooooo_/__ooo__"), 6),
                ElementsAre(4, 20, 140, 1056, 9456, 94800));
    EXPECT_THAT(perft_counts(*make_game()->deal({}, 0), 6), ElementsAre(4, 16, 92, 724, 6440, 63496));
}

TEST(PegsRules, EachBoardStartsWithItsOwnHoleEmpty) {
    const std::vector<std::tuple<std::string, int, std::string>> boards{{"wiegleb", 45, "e5"},
                                                                        {"english", 33, "d4"},
                                                                        {"french", 37, "d2"},
                                                                        {"diamond", 41, "d2"},
                                                                        {"triangle", 15, "a1"}};
    for (const auto& [name, holes, empty] : boards) {
        const Field fields = make_game()->deal({{"board", name}}, 0)->fields(0);
        EXPECT_EQ(fields.find("pegs.count")->text(), std::to_string(holes - 1)) << name;
        EXPECT_THAT(fields.find("empty.holes")->spots, ElementsAre(empty)) << name;
    }
}

TEST(PegsRules, DirectionsComeFromTheOptions) {
    const std::string_view triangle = ".____/oo___/ooo__/oooo_/ooooo";
    EXPECT_THAT(move_texts(*board(triangle, {{"board", "english"}})), ElementsAre("a3-a1"));
    EXPECT_THAT(move_texts(*board(triangle, {{"board", "triangle"}})), UnorderedElementsAre("a3-a1", "c3-a1"));
    EXPECT_THAT(move_texts(*board("..o/.o./...", {{"diagonal", "true"}})), ElementsAre("c1-a3"));
}

TEST(PegsRules, NoJumpWrapsRoundTheWidestBoard) {
    EXPECT_THAT(move_texts(*board(".........oo/.........../o..........", {{"diagonal", "true"}})),
                ElementsAre("k1-i1"));
    std::string largest;
    for (int row = 1; row < kSide; ++row) largest += "ooooooooooo/";
    EXPECT_THAT(move_texts(*board(largest + "oooooooooo.", {{"diagonal", "true"}})),
                UnorderedElementsAre("i11-k11", "k9-k11", "i9-k11"));
}

TEST(PegsRules, TheEndIsJudgedByTheCountTheFinishAndTheMark) {
    EXPECT_EQ(board("o.o")->outcome(), "Lost: 2 pegs are left, and none can jump.");
    EXPECT_EQ(after_moves(board(".oo.o"), "b1-d1 e1-c1")->outcome(), "Won: the last peg stands on c1.");
    EXPECT_THAT(after_moves(board(".oo.o"), "c1-a1")->returns(), ElementsAre(-1));
    EXPECT_EQ(after_moves(board(".oo.", {{"finish", "a1"}}), "b1-d1")->outcome(),
              "Lost: the last peg stands on d1, not on a1.");
    EXPECT_THAT(after_moves(board(".*o."), "b1-d1")->returns(), ElementsAre(1));
    EXPECT_EQ(after_moves(board(".*o."), "c1-a1")->outcome(), "Lost: the last peg is not the marked one.");
}

TEST(PegsNotation, TheMarkedOptionYieldsToAPositionThatSpeaksOfTheMark) {
    const Settings marked{{"marked", "B1"}};
    const PositionPtr start = board(".oo.o", marked);
    EXPECT_EQ(start->text(), ".*o.o");
    const PositionPtr moved = after_moves(start, "b1-d1");
    EXPECT_EQ(board(moved->text(), marked)->text(), "...*o");
    const PositionPtr jumped = after_moves(moved, "e1-c1");
    EXPECT_EQ(jumped->text(), "..o.. marked=jumped");
    EXPECT_THAT(board(jumped->text(), marked)->returns(), ElementsAre(-1));
    EXPECT_THAT(board(jumped->text())->returns(), ElementsAre(-1));
    EXPECT_EQ(board(".oo.o marked=none", marked)->text(), ".oo.o marked=none");
}

TEST(PegsNotation, InputIsForgiving) {
    EXPECT_EQ(board(" O O . / _ o * ")->text(), "oo./_o*");
    EXPECT_EQ(board("./oo/ooo", {{"board", "triangle"}})->text(), ".__/oo_/ooo");
    const PositionPtr start = make_game()->deal({}, 0);
    for (const std::string_view typed : {"E3-E5", "e3 - e5", "e3e5", "e3:e5", "e3xe5", "e3–e5"}) {
        EXPECT_EQ(start->move_text(start->parse_move(typed)), "e3-e5") << typed;
    }
}

TEST(PegsNotation, EachIllegalMoveHasItsReason) {
    const PositionPtr position = board("ooo./oo._/o...");
    const std::vector<std::pair<std::string, std::string>> reasons{{"b2-d2", "the board has no hole d2"},
                                                                   {"d1-b1", "there is no peg on d1"},
                                                                   {"a1-c1", "c1 is not empty"},
                                                                   {"a3-c3", "no peg to jump over on b3"},
                                                                   {"a1-c3", "diagonal=true"},
                                                                   {"c1-d1", "in a straight line over one neighbour"},
                                                                   {"b1-d1-d3", "write one jump"},
                                                                   {"a12-a10", "write one jump"},
                                                                   {"x", "write one jump"}};
    for (const auto& [move, reason] : reasons) {
        EXPECT_THAT(refusal([&, typed = move] { return position->parse_move(typed); }), HasSubstr(reason));
    }
}

TEST(PegsNotation, EachImpossiblePositionHasItsReason) {
    const std::vector<std::pair<std::string, std::string>> reasons{
        {"oo./ox.", "row 2 (\"ox.\") can't be read at place 2"},
        {"oo./oo", "row 2 is 2 long, but row 1 is 3"},
        {"oo.//oo.", "row 2 is empty"},
        {"oooooooooooo", "row 1 is 12 long"},
        {"o/o/o/o/o/o/o/o/o/o/o/o", "there are 12 rows"},
        {"*o*", "two pegs are marked, a1 and c1"},
        {"._.", "there is no peg"},
        {"*o. marked=jumped", "contradicts the * on a1"},
        {"oo. marked=a1", "write * for the marked peg"}};
    for (const auto& [text, reason] : reasons) {
        EXPECT_THAT(refusal([typed = text] { return board(typed); }), HasSubstr(reason));
    }
}

TEST(PegsNotation, OptionsMustFitTheBoard) {
    const auto refused = [](const Settings& settings) {
        return refusal([&] { return make_game()->deal(settings, 0); });
    };
    EXPECT_EQ(refused({{"finish", "a1"}}), "option finish can't be a1: the board has no such hole");
    EXPECT_EQ(refused({{"marked", "e5"}}), "option marked can't be e5: that hole is empty");
    EXPECT_THAT(refused({{"marked", "centre"}}), HasSubstr("it is none or a hole"));
    EXPECT_THAT(board("oo.", {{"finish", "a1"}})->fields(0).find("finish")->spots, ElementsAre("a1"));
}

TEST(PegsRules, TheTriangleIsDrawnEvenly) {
    EXPECT_EQ(board("./oo/oo*", {{"board", "triangle"}})->diagram(0), " 1   .\n 2  o o\n 3 o o *\n   a b c\n");
}

TEST(PegsRules, GreedyKeepsJumpsOpenAndSparesTheMarkedPeg) {
    EXPECT_EQ(board(".oo.o")->analyse({.agent = "greedy"}).moves.front().text, "b1-d1");
    EXPECT_EQ(board(".o*.o")->analyse({.agent = "greedy"}).moves.front().text, "c1-a1");
}

}  // namespace
}  // namespace plyground::pegs
