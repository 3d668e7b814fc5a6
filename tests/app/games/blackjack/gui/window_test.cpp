// The general panels and actions, with this game on the board.

#include "tests/app/gui/arena/arena_test.hpp"

namespace plyground::test {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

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

TEST_F(BlackjackWindow, TheBadgeAddsUpWhatBlackjackMovesGaveUp) {
    start("blackjack", {}, "player=Ts,Th dealer=6d shoe=Kd");
    EXPECT_THAT(text_of("Blackjack"), HasSubstr("Nothing given up"));
    play_each("hit");
    settle();
    EXPECT_THAT(text_of("Blackjack"), HasSubstr("Given up 1.5"));
}

TEST_F(BlackjackWindow, FairAndAllSeeingHintsStandSideBySide) {
    start("blackjack", {}, "player=Ts,6h dealer=Td,7c shoe=5c");
    pick("Hints/Sight", "Both");
    take_hint();
    const gui::Hints& hints = session().hints();
    ASSERT_NE(hints.all_seeing(), nullptr);
    EXPECT_FALSE(hints.fair()->saw_hidden);
    EXPECT_TRUE(hints.all_seeing()->saw_hidden);
    EXPECT_THAT(text_of("Hints"), AllOf(HasSubstr("All-seeing"), HasSubstr("+1.0000"), HasSubstr("0.53")));
}

using BlackjackArena = ArenaUi;

TEST_F(BlackjackArena, TheWorstMoveOfAMatchIsThePlantedOne) { find_a_planted_bug("blackjack", {}, "", 8); }

}  // namespace
}  // namespace plyground::test
