#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "tests/core/games/checkers/support.hpp"
#include "tests/support/cases.hpp"

namespace plyground::checkers {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(CheckersMoves, PerftMatchesThePublishedCounts) {
    const auto perft = [](Variant variant, int depth) { return Rules(variant).perft(Rules(variant).deal(0), depth); };
    // A crown that is lost in passing first shows at depth 10.
    EXPECT_EQ(perft(Variant::kRussian, 10), 22'444'032);
    EXPECT_EQ(perft(Variant::kBrazilian, 10), 21'560'022);
    EXPECT_EQ(perft(Variant::kEnglish, 10), 18'391'564);
    EXPECT_EQ(perft(Variant::kRussian, 0), 1);
}

TEST(CheckersMoves, MatchTheCasesInEverySpelling) {
    for (const Json& test_case : test::read_cases("checkers-moves")) {
        SCOPED_TRACE(test_case.dump());
        const PositionPtr position = test::case_position(shared_game(), test_case);
        const Rules rules(position->options());
        const State state = rules.parse_position(position->text(), 0);
        ASSERT_EQ(position->moves().size(), test_case["moves"].size());
        for (const Json& spellings : test_case["moves"]) {
            const Move move = rules.parse_move(state, spellings[0].get<std::string>());
            EXPECT_EQ(rules.paths(state, move).size(), spellings.size());
            for (const Json& spelling : spellings)
                EXPECT_EQ(rules.parse_move(state, spelling.get<std::string>()), move);
        }
        for (const auto& [depth, nodes] : test_case["perft"].items()) {
            EXPECT_EQ(position->perft(std::stoi(depth)), nodes.get<std::uint64_t>());
        }
    }
}

TEST(CheckersMoves, TheShortCutsAgreeWithTheList) {
    Rng rng(1);
    for (int trial = 0; trial < 30'000; ++trial) {
        const Variant variant = kEveryVariant[trial % 3];
        const Board board = random_board(rng, 2 + trial % 29, trial % 4 * 0.3);
        Moves moves;
        generate_moves(variant, board, moves);
        ASSERT_EQ(count_move_sequences(variant, board, 1), moves.size()) << write_position({board});
        std::uint64_t replies = 0;
        for (const Move move : moves) replies += legal_moves(Rules(variant), {board.after(move)}).size();
        ASSERT_EQ(count_move_sequences(variant, board, 2), replies);
        ASSERT_EQ(has_move(variant, board), !moves.empty());
        Rng same = rng;
        State direct{board};
        State listed{board};
        if (trial % 5 == 0) {
            ASSERT_EQ(play_random_game(variant, direct, rng), play_listed_moves(Rules(variant), listed, same));
            ASSERT_EQ(direct, listed);
        }
        ASSERT_EQ(can_capture(variant, board, board.to_move), !moves.empty() && moves[0].is_capture());
    }
}

TEST(CheckersDraws, TheThirdTimeAPositionStands) {
    for (const Variant variant : kEveryVariant) {
        const std::string there_and_back = "a1-b2 h6-g7 b2-a1 g7-h6 ";
        const PositionPtr twice =
            after_moves(position_of("W:WKa1,h2,g1,e1,c1,d4,e5:BKh6,a7,b8,d8", variant), there_and_back);
        EXPECT_THAT(twice->text(), HasSubstr("repeats=1"));
        EXPECT_FALSE(after_moves(twice, "a1-b2 h6-g7 b2-a1")->over());
        EXPECT_THAT(after_moves(twice, there_and_back)->outcome(), HasSubstr("three times"));
        EXPECT_THAT(after_moves(position_of(twice->text(), variant), there_and_back)->returns(), ElementsAre(0, 0));
    }
}

/// The outcome after one more move, which is empty while the game goes on.
std::string outcome_after(std::string_view position, std::string_view move, Variant variant = Variant::kRussian) {
    return after_moves(position_of(position, variant), move)->outcome();
}

TEST(CheckersDraws, EachCountEndsTheGameOnItsLastPly) {
    struct Count {
        std::string board;
        std::string key;
        int limit;
        Variant variant;
        std::string reason;
    };
    const std::vector<Count> counts{
        {"W:WKg1,a3:Bh8,b8", "king_plies", 30, Variant::kRussian, "only kings have moved for 15"},
        {"W:WKg1,a3:Bh8,b8", "king_plies", 80, Variant::kEnglish, "only kings have moved for 40"},
        {"W:WKg1,a3:BKh6", "ending_plies", 10, Variant::kRussian, "held out for 5"},
        {"W:WKg1,Ka3,Ke1,a5:BKh6", "ending_plies", 30, Variant::kBrazilian, "held out for 15"},
        {"W:WKg1,a3,a5:BKh6,h8", "ending_plies", 60, Variant::kRussian, "crowned for 30"},
        {"W:WKg1,a3,a5,a1:BKh6,h8,f8", "ending_plies", 120, Variant::kRussian, "crowned for 60"},
        {"W:WKg1,a3,a5:BKh8", "diagonal_plies", 10, Variant::kRussian, "long diagonal"}};
    for (const auto& [board, key, limit, variant, reason] : counts) {
        const std::string start = fmt::format("{} {}=", board, key);
        EXPECT_EQ(outcome_after(start + std::to_string(limit - 2), "g1-h2", variant), "") << start;
        EXPECT_THAT(outcome_after(start + std::to_string(limit - 1), "g1-h2", variant), HasSubstr(reason));
    }
}

TEST(CheckersDraws, WhatClearsACount) {
    const auto text_after = [](std::string_view position, std::string_view move) {
        return after_moves(position_of(position), move)->text();
    };
    EXPECT_EQ(text_after("W:WKg1,a3,a5:BKh6,h8 king_plies=7 ending_plies=9", "a3-b4"),
              "B:WKg1,b4,a5:BKh6,h8 ending_plies=10");
    EXPECT_EQ(text_after("W:WKg1,a3,a7:BKh6,h8 ending_plies=9", "a7-b8"), "B:WKg1,a3,Kb8:BKh6,h8");
    EXPECT_EQ(text_after("W:WKg1,a7:BKh6 ending_plies=5", "a7-b8"), "B:WKg1,Kb8:BKh6 ending_plies=6");
    EXPECT_EQ(text_after("W:WKg1,a3:BKh6,b6 king_plies=7 ending_plies=9", "g1:a7"), "B:Wa3,Ka7:BKh6");
    EXPECT_EQ(text_after("B:WKg1,a3,a5:BKg7 ending_plies=6 diagonal_plies=6", "g7-h6"),
              "W:WKg1,a3,a5:BKh6 king_plies=1 ending_plies=7");
}

TEST(CheckersDraws, ASideWithNoMoveLosesEvenOnTheLastPly) {
    const PositionPtr end = after_moves(position_of("W:WKe3:Bh2 king_plies=29"), "e3-g1");
    EXPECT_THAT(end->returns(), ElementsAre(1, -1));
    EXPECT_EQ(end->outcome(), "White wins: Black has no move left.");
}

TEST(CheckersDraws, CanBeTurnedOff) {
    PositionPtr position = shared_game().parse({{"draw_rules", "false"}}, "W:WKg1:BKh6 ending_plies=9");
    for (int lap = 0; lap < 30; ++lap) position = after_moves(position, "g1-h2 h6-f8 h2-g1 f8-h6");
    EXPECT_EQ(position->text(), "W:WKg1:BKh6");
}

TEST(CheckersDraws, RepeatsAreThoseOfAListOfEveryBoard) {
    Rng rng(2);
    int repeats = 0;
    for (int game = 0; game < 300; ++game) {
        const Rules rules(Variant::kEnglish);
        State state{random_board(rng, 4, 0.9)};
        std::multiset<std::uint64_t> earlier;
        for (Moves moves = legal_moves(rules, state); !moves.empty(); moves = legal_moves(rules, state)) {
            earlier.insert(state.board.hash());
            rules.play(state, moves[rng.below(moves.size())]);
            ASSERT_EQ(state.repeats, earlier.count(state.board.hash()));
            repeats += state.repeats;
        }
    }
    EXPECT_GT(repeats, 100);
}

TEST(CheckersRules, GreedyTakesMostAndGivesNothingAway) {
    const auto greedy = [](std::string_view text) {
        return position_of(text)->analyse({.agent = "greedy"}).moves.front().text;
    };
    EXPECT_EQ(greedy("W:Wh2,a3:Bg3,b4,d6,h8"), "a3:c5:e7");
    EXPECT_EQ(greedy("W:Wc3:Be5"), "c3-b4");
}

TEST(CheckersRules, FieldsLightTheirSquares) {
    const Field fields = position_of("W:Wa1,Kd4:Bc3,h8")->fields(kAllSeeing);
    EXPECT_THAT(fields.find("raw.white")->spots, ElementsAre("a1", "d4"));
    EXPECT_EQ(fields.find("raw.kings")->text(), "0x000008000");
    EXPECT_EQ(fields.find("must_capture")->text(), "[d4]");
    EXPECT_EQ(fields.find("black.men")->text(), "[c3 h8]");
    EXPECT_EQ(shared_game().deal({{"variant", "english"}}, 0)->to_move(), 1);
}

}  // namespace
}  // namespace plyground::checkers
