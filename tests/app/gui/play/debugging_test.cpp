#include "app/gui/play/watch_series.hpp"
#include "tests/app/gui/play/play_test.hpp"

namespace plyground::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Debugging = PlayTest;

TEST_F(Debugging, ThePythonBotStopsAtEachKindOfBreakpointInTurn) {
    const std::string bot = python_bot("examples/bot.py");
    seat("durak", {bot, bot});
    const auto stop_at = [this](const std::string& kind, const std::string& argument) {
        add_breakpoint(kind, argument);
        run_until_paused();
        EXPECT_THAT(text_of("Breakpoints"), HasSubstr("1 hit")) << kind;
        click("Breakpoints/**/$$0/Remove");
    };
    const auto talon = [](const Position& position) { return position.fields(kAllSeeing).find("talon.count")->text(); };

    stop_at("At ply", "1");
    EXPECT_EQ(ply(), 1U);
    stop_at("On a change of", "talon.count");
    EXPECT_NE(talon(*record().position()), "24");
    EXPECT_EQ(talon(*record().node(record().node(record().current()).parent).position), "24");
    stop_at("On a move", "*/*");
    EXPECT_THAT(record().move_text(record().current()), HasSubstr("/"));
    stop_at("When", "talon.count == 0");
    EXPECT_EQ(talon(*record().position()), "0");
    EXPECT_THAT(text_of("Durak"), HasSubstr("stopped when talon.count == 0"));
}

TEST_F(Debugging, ALossBreakpointStopsOnTheMoveThatThrewTheGameAway) {
    seat("pegs", {scripted_bot("plain")}, "o.oo.");
    add_breakpoint("On a loss above", "0.5");
    run_until_paused();
    EXPECT_EQ(debugger().breakpoints[0].hits, 1U);
    ASSERT_NE(record().grade(record().current()), nullptr);
    EXPECT_EQ(record().grade(record().current())->fair.best, "d1-b1");
}

TEST_F(Debugging, AFaultBreakpointCountsFaults) {
    seat("nim", {"random", scripted_bot("crashes")});
    add_breakpoint("On a fault");
    run_until_paused();
    EXPECT_EQ(ply(), 1U);
    EXPECT_EQ(debugger().breakpoints[0].hits, 1U);
    frames(3);
    EXPECT_THAT(text_of("Bot"), HasSubstr("standard error"));
}

TEST_F(Debugging, AMistypedConditionIsExplainedAndNotAdded) {
    seat("durak", {"", ""});
    add_breakpoint("When", "talon.cuont == 0");
    EXPECT_THAT(text_of("Breakpoints"), HasSubstr("did you mean \"count\"?"));
    EXPECT_TRUE(debugger().breakpoints.empty());
}

TEST_F(Debugging, KeepDealingStopsOnTheBoardAtTheFirstHitAndCanBeUndone) {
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

TEST_F(Debugging, FieldsAndReportedNumbersAreWatchedOverTheGame) {
    seat("nim", {scripted_bot("explains"), scripted_bot("plain")}, "4 0");
    run_until_paused(ImGuiKey_F10);
    show("Bot");
    click("Bot/**/depth/Watch");
    frames(3);
    fill("Watches/**/Path", "sticks");
    press(ImGuiKey_Enter);
    run_until_paused();
    EXPECT_THAT(debugger().watches, ElementsAre("bot.depth", "sticks"));

    gui::WatchSeries series;
    ASSERT_TRUE(series.update(session()));
    EXPECT_THAT(series.points(0).plies, ElementsAre(0, 2));
    EXPECT_THAT(series.points(0).values, ElementsAre(2, 2));
    EXPECT_THAT(series.points(1).values, ElementsAre(4, 3, 2, 1, 0));

    session().go_to(record().root());
    ASSERT_FALSE(debugger().board_values(session()).empty());
    EXPECT_EQ(debugger().board_values(session()).front().text, "take2");
}

TEST_F(Debugging, TheSearchTreeOpensNodeByNodeAndPreviewsOnHover) {
    screen = {1280, 720};
    seat("nim", {"", ""}, "5 0");
    act("Layout for debugging a bot");
    show("Search");
    debugger().ask("mcts:nodes=3000");
    settle();
    show("Search");
    EXPECT_THAT(text_of("Search"), HasSubstr("move visits value share ▸ take1"));
    EXPECT_FALSE(exists("Search/**/take1 take3"));
    click("Search/**/take1");
    hover("Search/**/take1 take3");
    ASSERT_NE(session().previewed().position, nullptr);
    EXPECT_EQ(session().previewed().position->text(), "1 0");
}

}  // namespace
}  // namespace plyground::test
