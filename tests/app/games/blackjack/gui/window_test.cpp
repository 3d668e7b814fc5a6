// The general panels and actions, with this game on the board.

#include "tests/app/gui/play/play_test.hpp"

namespace plyground::test {
namespace {

using BlackjackWindow = PlayTest;

TEST_F(BlackjackWindow, ABlackjackAgentPlaysToTheCutCard) {
    seat("blackjack", {"greedy"});
    start("blackjack", {{"decks", "1"}});
    run_until_paused(ImGuiMod_Shift | ImGuiKey_F5);
    EXPECT_TRUE(record().over());
    EXPECT_FALSE(record().position()->next_round());
    EXPECT_THAT(record().moves_to(record().current()), testing::Contains("next"));
}

TEST_F(BlackjackWindow, KeepDealingStopsOnTheBoardAtTheFirstHitAndCanBeUndone) {
    seat("blackjack", {"basic"});
    const PositionPtr before = record().position();
    add_breakpoint("On a move", "split");
    click("Breakpoints/Keep dealing until one hits");
    ASSERT_TRUE(wait_until([this] { return !debugger().hunting(); }));
    EXPECT_EQ(record().move_text(record().current()), "split");
    EXPECT_EQ(debugger().breakpoints[0].hits, 1U);
    press(ImGuiMod_Ctrl | ImGuiKey_Z);
    EXPECT_EQ(record().position(), before);
}

}  // namespace
}  // namespace plyground::test
