#include "core/games/pegs/solver.hpp"

#include <gmock/gmock.h>

#include <set>

#include "core/agents/player.hpp"
#include "core/game/search_memory.hpp"
#include "core/games/pegs/beam.hpp"
#include "core/games/pegs/game.hpp"
#include "tests/support/cases.hpp"

namespace plyground::pegs {
namespace {

/// Lost, but only a search of over a million positions shows it.
constexpr std::string_view kHardLoss =
    "___ooo___/___o.o___/___.o.___/oo.ooo.o./o.oo..oo./.o.o..oo./___o..___/___...___/___.o.___";

bool line_wins(const PositionPtr& position, const std::vector<std::string>& line) {
    return after_moves(position, join(line, " "))->returns() == std::vector{1.0};
}

TEST(PegsSolver, SettlesEveryCase) {
    const GamePtr game = make_game();
    for (const Json& test_case : test::read_cases("pegs-solve")) {
        SCOPED_TRACE(test_case.dump());
        const PositionPtr position = test::case_position(*game, test_case);
        const Solution solution = position->solve({.budget = {.threads = 2}});
        EXPECT_EQ(solution.result, test_case["winnable"] ? Verdict::kWin : Verdict::kLoss);
        EXPECT_EQ(line_wins(position, solution.line), test_case["winnable"].get<bool>());
    }
}

TEST(PegsSolver, ThreadsShareAWideBeamAndLeaveAsFewPegs) {
    const PositionPtr position = make_game()->parse({}, kHardLoss);
    const auto longest_line = [&](int threads) {
        return position->analyse({.budget = {.nodes = 400'000, .threads = threads}, .lines = 1}).moves.front().line;
    };
    const std::vector<std::string> line = longest_line(2);
    EXPECT_TRUE(after_moves(position, join(line, " "))->over());
    EXPECT_EQ(line.size(), longest_line(1).size());
}

TEST(PegsSolver, WinsOnEveryBoardAndOnOneOf121Holes) {
    const GamePtr game = make_game();
    for (const std::string name : {"wiegleb", "english", "french", "diamond", "triangle"}) {
        const PositionPtr start = game->deal({{"board", name}}, 0);
        EXPECT_TRUE(line_wins(start, start->solve({}).line)) << name;
    }
    std::string square = "oo.oooooooo";
    for (int row = 1; row < kSide; ++row) square += "/ooooooooooo";
    const PositionPtr largest = game->parse({{"diagonal", "true"}}, square);
    EXPECT_TRUE(line_wins(largest, largest->solve({}).line));
}

TEST(PegsSolver, NamesTheReasonForALoss) {
    const GamePtr game = make_game();
    const auto reason = [](const PositionPtr& position) { return position->solve({}).reason; };
    EXPECT_THAT(reason(game->parse({}, "__ooo__/_ooooo_/ooooooo/ooo.ooo/ooooooo/_ooooo_/__ooo__")),
                testing::HasSubstr("position class"));
    EXPECT_THAT(reason(game->deal({{"marked", "d4"}}, 0)), testing::HasSubstr("the marked peg can't reach"));
    EXPECT_EQ(reason(game->parse({}, "oo.o marked=jumped")), "the marked peg has been jumped");
    EXPECT_THAT(reason(game->parse({{"finish", "d1"}}, "__...__/__.o.__/....oo./.ooo..o/o.o..oo/__...__/__.o.__")),
                testing::HasSubstr("exhaustive search"));
    EXPECT_THAT(reason(game->parse(
                    {}, "___ooo___/___ooo___/___ooo___/o..o.oooo/.o......o/oooo..o../___ooo___/___...___/___..o___")),
                testing::HasSubstr("a pagoda function"));
}

TEST(PegsSolver, WithoutAVerdictItRanksByPegsLeftAndClaimsNoLoss) {
    const PositionPtr position = make_game()->parse({}, kHardLoss);
    const Request request{.budget = {.nodes = 100'000}};
    const Analysis analysis = position->analyse(request);
    EXPECT_THAT(analysis.summary, testing::StartsWith("Not known yet"));
    ASSERT_FALSE(analysis.moves.front().exact);
    std::size_t longest = analysis.moves.front().line.size();
    for (const RankedMove& row : analysis.moves) {
        if (row.exact) continue;
        EXPECT_GT(row.value, -1);
        EXPECT_LE(row.line.size(), std::exchange(longest, row.line.size()));
        EXPECT_THAT(row.note, testing::EndsWith("can leave " + std::to_string(23 - row.line.size()) + " pegs"));
    }
    EXPECT_EQ(position->solve(request).result, Verdict::kUnknown);
}

TEST(PegsSolver, KeepsToItsMemoryCap) {
    const Solution solution = make_game()->parse({}, kHardLoss)->solve({.budget = {.memory_bytes = 1 << 20}});
    EXPECT_EQ(solution.result, Verdict::kUnknown);
    EXPECT_THAT(solution.reason, testing::HasSubstr("memory cap"));
}

TEST(PegsSolver, ReportsProgressAndHeedsAStop) {
    // Nobody knows whether the peg on e2 can be the last, so only the stop ends this search.
    const PositionPtr position = make_game()->deal({{"marked", "e2"}}, 0);
    std::stop_source stop;
    std::size_t rows_reported = 0;
    const Analysis analysis =
        position->analyse({.budget = {.stop = stop.get_token()}, .on_progress = [&](const Analysis& snapshot) {
                               rows_reported = snapshot.moves.size();
                               stop.request_stop();
                           }});
    EXPECT_EQ(rows_reported, 4);
    EXPECT_FALSE(analysis.moves.front().exact);
}

TEST(PegsSolver, ANodeBudgetGivesTheSameAnswerWhateverCameBefore) {
    const PositionPtr position = after_moves(make_game()->deal({}, 0), "e3-e5 c4-e4");
    const Request request{.budget = {.nodes = 3000}, .memory = std::make_shared<SearchMemory>()};
    const Analysis first = position->analyse(request);
    EXPECT_EQ(position->analyse({.lines = 3, .memory = request.memory}).moves[2].value, 1);
    const Analysis second = position->analyse(request);
    EXPECT_EQ(first.nodes, second.nodes);
    for (const RankedMove& row : first.moves) EXPECT_EQ(second.find(row.move)->line, row.line);
}

TEST(PegsSolver, AWinOnceFoundNeedsNoMoreSearchFromWhoeverFoundIt) {
    const PositionPtr start = make_game()->deal({}, 0);
    const auto memory = std::make_shared<SearchMemory>();
    const PositionPtr later = after_moves(start, start->solve({.memory = memory}).line.front());
    const Analysis analysis = later->analyse({.lines = 1, .memory = memory});
    EXPECT_EQ(analysis.nodes, 0);
    EXPECT_TRUE(line_wins(later, analysis.moves.front().line));
    EXPECT_GT(later->analyse({.lines = 1}).nodes, 0);
}

TEST(PegsSolver, AnAgentRemembersOnlyItsOwnWinsOfThisGame) {
    const PositionPtr start = make_game()->deal({}, 0);
    Player finder({}, start->game(), "best");
    Player other({}, start->game(), "best");
    const plyground::Move first = finder.ask(*start, {}).move.value();
    const PositionPtr later = start->after(first);
    const std::vector history{start->move_text(first)};
    EXPECT_GT(other.ask(*later, {history}).report.analysis.nodes, 0);
    EXPECT_EQ(finder.ask(*later, {history}).report.analysis.nodes, 0);
    EXPECT_GT(finder.ask(*start, {}).report.analysis.nodes, 0);
}

TEST(PegsSolver, OpeningsDifferAndCanBeWon) {
    const GamePtr game = make_game();
    std::set<std::string> openings;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        const PositionPtr opening = game->opening({}, seed);
        EXPECT_EQ(opening->solve({}).result, Verdict::kWin);
        openings.insert(opening->text());
    }
    EXPECT_GT(openings.size(), 3);
}

TEST(PegsCentreGame, BuiltByTwoSearchesItHasTheKnownCountAndAgreesWithACompleteBeam) {
    CentreGame table;
    run_on_threads(2, [&](int /*search*/) {
        Meter unlimited({.threads = 2});
        EXPECT_TRUE(table.build(unlimited));
    });
    EXPECT_EQ(table.winning_positions(), 1'679'072);

    const Rules rules(Options(Rules::info().options, {{"board", "english"}}));
    const Puzzle puzzle(rules, rules.deal(0));
    ASSERT_TRUE(table.covers(puzzle, rules.deal(0)));
    Meter meter({});
    const std::unique_ptr<Beam> beam = Beam::make(puzzle, meter, [] {});
    Rng rng;
    std::multiset<Verdict> verdicts;
    for (int game = 0; game < 40; ++game) {
        // A random jump after good ones is likely to land near the line between won and lost.
        State state = rules.deal(0);
        while (state.pegs.size() > 17 + (game % 2)) {
            const Rules::Moves moves = legal_moves(rules, state);
            const State next = after(state, moves[rng.below(moves.size())]);
            if (state.pegs.size() == 18 + (game % 2) || table.verdict(next) == Verdict::kWin) state = next;
        }
        const bool wins = rules.won(after(state, beam->sweep(state, 1 << 20, false).line));
        EXPECT_EQ(table.verdict(state) == Verdict::kWin, wins) << rules.position_text(state);
        EXPECT_TRUE(!wins || rules.won(after(state, table.winning_line(state))));
        verdicts.insert(table.verdict(state));
    }
    EXPECT_GT(verdicts.count(Verdict::kWin), 3);
    EXPECT_GT(verdicts.count(Verdict::kLoss), 3);
}

TEST(PegsCentreGame, AStoppedBuildLeavesTheTableIncomplete) {
    std::stop_source stop;
    stop.request_stop();
    Meter meter({.stop = stop.get_token()});
    EXPECT_FALSE(CentreGame().build(meter));
}

}  // namespace
}  // namespace plyground::pegs
