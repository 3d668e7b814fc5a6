// The general panels and actions, with this game on the board.

#include "tests/app/gui/play/play_test.hpp"

namespace plyground::test {
namespace {

using ::testing::HasSubstr;

using DurakWindow = PlayTest;

TEST_F(DurakWindow, DurakIsAgainstTheComputerUnlessTheSeatIsTaken) {
    start("durak");
    EXPECT_TRUE(debugger().is_person(0));
    EXPECT_EQ(debugger().player(1)->spec(), "best");
    show("Players");
    pick("Players/seats/seat 1/Agent", "Person");
    EXPECT_TRUE(debugger().is_person(1));
}

TEST_F(DurakWindow, ThePythonBotStopsAtEachKindOfBreakpointInTurn) {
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

TEST_F(DurakWindow, AMistypedConditionIsExplainedAndNotAdded) {
    seat("durak", {"", ""});
    add_breakpoint("When", "talon.cuont == 0");
    EXPECT_THAT(text_of("Breakpoints"), HasSubstr("did you mean \"count\"?"));
    EXPECT_TRUE(debugger().breakpoints.empty());
}

}  // namespace
}  // namespace plyground::test
