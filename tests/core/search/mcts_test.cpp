#include <gmock/gmock.h>

#include "core/game/game.hpp"
#include "tests/support/nim.hpp"

namespace plyground {
namespace {

Analysis search_nim(const std::string& position, Request request) {
    request.agent = "mcts";
    return test::make_nim()->parse({}, position)->analyse(request);
}

TEST(Mcts, FindsTheWinningMoveOnOneThreadOrMore) {
    for (const int threads : {1, 3}) {
        const Analysis analysis = search_nim("10 0", {.budget = {.nodes = 30'000, .threads = threads}});
        ASSERT_EQ(analysis.moves.size(), 3U);
        EXPECT_EQ(analysis.moves[0].text, "take2");
        EXPECT_EQ(analysis.moves[0].line.front(), "take2");
        EXPECT_GT(analysis.moves[0].value, 0.5);
        EXPECT_FALSE(analysis.moves[0].exact);
    }
}

TEST(Mcts, RepeatsItselfUnderANodeBudget) {
    const Request request{.budget = {.nodes = 500}, .seed = 7};
    const Analysis first = search_nim("21 1", request);
    const Analysis second = search_nim("21 1", request);
    EXPECT_EQ(first.nodes, 500U);
    for (std::size_t rank = 0; rank < 3; ++rank) EXPECT_EQ(first.moves[rank].value, second.moves[rank].value);
}

TEST(Mcts, ValuesEveryMoveEvenWhenStoppedAtOnce) {
    const std::stop_source source;
    source.request_stop();
    const Analysis analysis = search_nim("3 0", {.budget = {.stop = source.get_token()}});
    EXPECT_EQ(analysis.nodes, 3U);
    for (const RankedMove& row : analysis.moves) EXPECT_EQ(std::abs(row.value), 1);
}

TEST(Mcts, StopsGrowingAtTheMemoryCapAndKeepsItsTree) {
    const Analysis analysis = search_nim("21 0", {.budget = {.nodes = 2000, .memory_bytes = 1}, .keep_tree = true});
    const auto branches = analysis.tree->branches({});
    ASSERT_EQ(branches.size(), 3U);
    EXPECT_EQ(branches[0].move, analysis.moves[0].text);
    EXPECT_FALSE(branches[0].has_children);
}

TEST(Mcts, OpensItsTreeNodeByNode) {
    const Analysis analysis = search_nim("5 0", {.budget = {.nodes = 2000}, .keep_tree = true});
    const auto best = analysis.tree->branches({}).front();
    EXPECT_EQ(best.move, "take1");
    EXPECT_EQ(best.cells.size(), analysis.tree->columns().size());
    EXPECT_EQ(analysis.tree->branches(std::vector{best.key}).size(), 3U);
}

}  // namespace
}  // namespace plyground
