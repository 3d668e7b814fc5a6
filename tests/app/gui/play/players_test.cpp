#include <fstream>

#include "tests/app/gui/play/play_test.hpp"

namespace plyground::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Players = PlayTest;

TEST_F(Players, AnAgentsSettingsAreCheckedBeforeTheyAreUsed) {
    seat("nim", {"mcts", ""});
    show("Players");
    click("Players/seats/seat 0/Settings");
    fill("$FOCUSED/options/nodes", "many");
    press(ImGuiKey_Enter);
    EXPECT_THAT(text_of("$FOCUSED"), HasSubstr("can't be \"many\""));
    fill("$FOCUSED/options/nodes", "50");
    press(ImGuiKey_Enter);
    EXPECT_EQ(debugger().player(0)->spec(), "mcts:nodes=50");
}

TEST_F(Players, ReloadRunsTheEditedBotOnTheSamePosition) {
    const auto write_bot = [this](const std::string& move) {
        std::ofstream(scratch / "bot.py")
            << "import json, sys\nfor line in sys.stdin:\n"
            << "    print(json.dumps({'id': json.loads(line).get('id', 0), 'move': '" << move << "'}), flush=True)\n";
    };
    const auto asked = [this] {
        press(ImGuiKey_F6);
        wait_until([this] { return debugger().inquiry() != nullptr; });
        return session().position()->move_text(debugger().inquiry()->decision.move.value());
    };
    write_bot("take1");
    seat("nim", {AgentChoice{.command = {"python3", scratch / "bot.py"}}.text(), ""});
    debugger().pause();
    EXPECT_EQ(asked(), "take1");
    write_bot("take3");
    EXPECT_EQ(asked(), "take1");
    press(ImGuiKey_F7);
    EXPECT_EQ(asked(), "take3");
    EXPECT_EQ(ply(), 0U);
}

TEST_F(Players, AFaultShowsItsCauseAndCanBeRetried) {
    seat("nim", {scripted_bot("late-once", scratch / "stalled"), "random"});
    debugger().settings.clock = true;
    debugger().settings.thinking_ms = 200;
    run_until_paused(ImGuiKey_F10);
    ASSERT_TRUE(debugger().fault());
    frames(3);
    EXPECT_THAT(text_of("Bot"), HasSubstr("late-once"));
    EXPECT_EQ(debugger().fault()->position, "10 0");

    debugger().settings.clock = false;
    click("Bot/Retry");
    EXPECT_TRUE(wait_until([this] { return ply() == 1; }));
}

TEST_F(Players, ABotGetsItsTimeToExitAndNothingWaitsForIt) {
    // Neither bot can exit before the other is told to.
    const std::string bot = scripted_bot("meets", scratch / "saved");
    seat("nim", {bot, bot});
    run_until_paused(ImGuiKey_F10);
    debugger().attach(0, "random");
    run_until_paused(ImGuiKey_F10);
    ASSERT_EQ(ply(), 2U);
    close_window();
    EXPECT_EQ(std::filesystem::file_size(scratch / "saved"), 4U);
}

TEST_F(Players, SeatsWatchesAndBreakpointsComeBackWithoutRunningACommand) {
    const std::string bot = scripted_bot("breeds", scratch / "started");
    seat("nim", {"", ""});
    debugger().attach(0, bot);
    add_breakpoint("When", "sticks < 4");
    debugger().watch("sticks");
    close_window();

    gui::Debugger& restored = gui::debugger_of(workspace().session_of("nim"));
    frames(30);
    settle();
    EXPECT_EQ(restored.player(0)->spec(), bot);
    EXPECT_THAT(restored.watches, ElementsAre("sticks"));
    ASSERT_EQ(restored.breakpoints.size(), 1U);
    EXPECT_EQ(restored.breakpoints[0].breakpoint.description(), "when sticks < 4");
    EXPECT_EQ(restored.player(0)->bot()->exchange().last_number(), 0U);
    EXPECT_THAT(workspace().preferences().recent_commands, ElementsAre(bot));
}

}  // namespace
}  // namespace plyground::test
