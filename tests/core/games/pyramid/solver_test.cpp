#include <gmock/gmock.h>

#include "core/games/pyramid/bound.hpp"
#include "core/games/pyramid/game.hpp"
#include "core/games/pyramid/rules.hpp"
#include "tests/support/cases.hpp"

namespace plyground::pyramid {
namespace {

const Settings kMicrosoftRules{{"passes", "3"}, {"stock_top", "true"}};

bool line_wins(const PositionPtr& position, const std::vector<std::string>& line) {
    return after_moves(position, join(line, " "))->returns() == std::vector{1.0};
}

/// The top of a pyramid whose other slots are empty.
PositionPtr ending(const std::string& top, const std::string& pack, const Settings& settings = {}) {
    std::string text = top;
    for (std::size_t slot = split_words(top).size(); slot < kSlots; ++slot) text += " ..";
    return make_game()->parse(settings, text + ' ' + pack);
}

PositionPtr winnable_deal(Settings settings, std::uint64_t seed) {
    settings.push_back({"winnable", "true"});
    return make_game()->deal(settings, seed);
}

TEST(PyramidSolver, SettlesEveryCaseWithAShortestWin) {
    const GamePtr game = make_game();
    for (const Json& test_case : test::read_cases("pyramid-solve")) {
        SCOPED_TRACE(test_case.dump());
        const PositionPtr position = test::case_position(*game, test_case);
        for (const bool shortest : {false, true}) {
            const Solution solution = position->solve({.shortest = shortest});
            EXPECT_EQ(solution.result, test_case["winnable"] ? Verdict::kWin : Verdict::kLoss);
            if (solution.result != Verdict::kWin) continue;
            EXPECT_TRUE(line_wins(position, solution.line));
            EXPECT_TRUE(!shortest || solution.line.size() == test_case["shortest"]);
        }
    }
}

TEST(PyramidSolver, NamesTheSimplestReasonForALoss) {
    EXPECT_EQ(ending("6c 7c Kc", "stock=2c")->solve({}).reason, "6c has no partner left that it can meet");
    EXPECT_EQ(ending("Kc 6c 6d", "stock=7c")->solve({}).reason, "the pyramid's sixes and sevens can't all be paired");
    EXPECT_EQ(ending("Kc 6c Ac Qc .. 7c", "stock=Kd")->solve({}).reason,
              "the pyramid's cards block each other's partners");
    EXPECT_EQ(ending("6c Ac", "waste=7c,Qc")->solve({}).reason,
              "Lost: no move is left, with 2 cards still in the pyramid.");
    EXPECT_EQ(ending("6c Ac", "stock=Kd waste=7c,Qc")->solve({}).reason, "exhaustive search finds no win");
}

TEST(PyramidSolver, WinnableDealsCanBeWonUnderTheirOwnOptions) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        for (const Settings& settings : {Settings{}, kMicrosoftRules, Settings{{"passes", "1000"}}}) {
            const PositionPtr deal = winnable_deal(settings, seed);
            EXPECT_TRUE(line_wins(deal, deal->solve({}).line));
        }
    }
}

TEST(PyramidSolver, WithTooLittleMemoryAWinIsNotCalledShortest) {
    const PositionPtr deal = winnable_deal(kMicrosoftRules, 6);
    const Solution solution = deal->solve({.budget = {.memory_bytes = 400'000}, .shortest = true});
    EXPECT_TRUE(line_wins(deal, solution.line));
    EXPECT_THAT(solution.reason,
                testing::HasSubstr("a shorter one may exist, since the search reached its memory cap"));
}

TEST(PyramidSolver, AStoppedSearchClaimsNoLoss) {
    std::stop_source stop;
    stop.request_stop();
    const PositionPtr deal = winnable_deal({}, 1);
    for (const bool see_hidden : {false, true}) {
        const Request request{.budget = {.stop = stop.get_token()}, .see_hidden = see_hidden};
        EXPECT_GT(deal->analyse(request).moves.front().value, -1);
    }
}

TEST(PyramidSolver, ThreadsFindTheSameShortestWins) {
    const PositionPtr deal = winnable_deal(kMicrosoftRules, 0);
    const Analysis alone = deal->analyse({.see_hidden = true});
    const Analysis shared = deal->analyse({.budget = {.threads = 3}, .see_hidden = true});
    EXPECT_EQ(alone.summary, "Can be won");
    EXPECT_EQ(alone.moves.front().line.size(), deal->solve({.shortest = true}).line.size());
    for (const RankedMove& row : alone.moves) EXPECT_EQ(shared.find(row.move)->note, row.note);
}

TEST(PyramidFairHint, DependsOnNothingThatIsHidden) {
    const PositionPtr deal = winnable_deal({}, 1);
    Rng rng;
    const Request request{.budget = {.nodes = 20'000}};
    const Analysis first = deal->analyse(request);
    const Analysis second = deal->resample(0, rng)->analyse(request);
    EXPECT_EQ(first.nodes, second.nodes);
    EXPECT_FALSE(first.moves.front().exact);
    for (const RankedMove& row : first.moves) EXPECT_EQ(second.find(row.move)->value, row.value);
}

TEST(PyramidFairHint, EstimatesTheShareOfOrdersThatCanBeWon) {
    const PositionPtr deal = winnable_deal({}, 1);
    const Analysis analysis = deal->analyse({.budget = {.nodes = 400'000, .threads = 2}});
    const PositionPtr next = deal->after(analysis.moves.front().move);
    constexpr int kOrders = 1000;
    Rng rng;
    double wins = 0;
    for (int order = 0; order < kOrders; ++order)
        wins += next->resample(0, rng)->solve({}).result == Verdict::kWin ? 1 : 0;
    EXPECT_GT(wins, 0.05 * kOrders);
    EXPECT_NEAR((analysis.moves.front().value + 1) / 2, wins / kOrders, 0.05);
    EXPECT_THAT(analysis.summary, testing::StartsWith("Winnable in "));
}

TEST(PyramidFairHint, IsExactWhereAProofNeedsNoUnseenCard) {
    const std::string pack = "stock=2c,2d,2h,2s,3c,3d,3h,3s,4c,4d,4h,4s";
    const Analysis won = ending("Kc 6c 7c", pack)->analyse({.lines = 1});
    EXPECT_EQ(won.summary, "Best play wins whatever turns up");
    EXPECT_THAT(won.moves.front().line, testing::ElementsAre("6c+7c", "Kc"));
    EXPECT_EQ(ending("6c", pack)->analyse({}).summary, "Can't be won: 6c has no partner left that it can meet");
}

TEST(PyramidFairHint, RemembersTheStockFromAnEarlierPass) {
    const Settings passes{{"passes", "2"}};
    EXPECT_EQ(ending("6c Ac", "stock=Qc,2c,7c recycles=1", passes)->analyse({}).summary, "Can be won");
    EXPECT_EQ(ending("6c Ac", "stock=7c,2c,Qc recycles=1", passes)->analyse({}).moves.front().value, -1);
    EXPECT_EQ(ending("6c Ac", "stock=7c,2c,Qc")->analyse({}).summary, "Best play wins 83.3% of the time");
}

TEST(PyramidSolver, ABoundKeepsToItsMemoryAndItsAnswers) {
    const Rules rules(Options(Rules::info().options, {{"passes", "3"}}));
    const State state = Rules::deal(1);
    const Layout layout(rules, state);
    Bound small(state, 0);
    Bound large(state, std::size_t{1} << 30);
    Rng rng;
    for (int trial = 0; trial < 4000; ++trial) {
        const Places cards = layout.start().cards & ~(rng.next() & rng.next() & rng.next());
        ASSERT_EQ(small.fewest_steps(layout, cards), large.fewest_steps(layout, cards));
    }
    EXPECT_LE(small.bytes(), Bound::kLeastBytes);
    EXPECT_GT(large.bytes(), Bound::kLeastBytes);
}

}  // namespace
}  // namespace plyground::pyramid
