// The general panels and actions, with this game on the board.

#include <imgui_te_context.h>

#include "core/record/record_file.hpp"
#include "core/review/suite_file.hpp"
#include "tests/app/gui/arena/arena_test.hpp"

namespace plyground::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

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

TEST_F(DurakWindow, NoPanelGivesHiddenCardsAwayUntilAskedTo) {
    start("durak", {}, "trump=h talon=6c,7d,9h hands=6d,7s/Qs,Ks attacker=0");
    workspace().preferences().live_hints = true;
    play_each("7s");
    session().go_to(record().root());
    session().go_to(record().main_line().at(1));
    settle();
    for (const char* panel : {"Moves", "Hints", "Undo", "State"}) {
        show(panel);
        EXPECT_THAT(text_of(panel), Not(HasSubstr("Ks"))) << panel;
    }
    pick("State/View as", "All-seeing");
    EXPECT_EQ(session().viewer(), kAllSeeing);
    show("Moves");
    EXPECT_THAT(text_of("Moves"), HasSubstr("Ks/7s"));
}

constexpr const char* kWonEnding = "trump=h talon= hands=6c,Ah/7c attacker=0";

using DurakArena = ArenaUi;

TEST_F(DurakArena, TheWorstMoveOfAMatchIsThePlantedOne) {
    find_a_planted_bug("durak", {}, "trump=h talon= hands=8d,Ac,Ah/Td,Th,Jd attacker=0", 2);
}

TEST_F(DurakArena, ReviewMarksAMoveOffersTheBetterLineAndKeepsATest) {
    gui::debugger_of(start("durak", {}, kWonEnding)).assign(1, "");
    session().play_typed("6c 7c/6c");
    const NodeId thrown = record().main_line()[1];
    show("Review");
    click("Review/**/Review");
    settle();
    EXPECT_THAT(text_of("Review"), HasSubstr("6c ??"));
    EXPECT_EQ(record_from_text(record_to_text(record()), games).grade(1)->fair, record().grade(thrown)->fair);

    click("Review/**/ply 1");
    EXPECT_EQ(record().current(), record().root());
    EXPECT_EQ(record().move_text(record().node(record().root()).children.at(1)), "Ah");

    click("Review/**/Keep as a test");
    answer_file_dialog("Keep as a test", scratch / "suite.json");
    EXPECT_THAT(load_suite(scratch / "suite.json", games).at(0).right, testing::ElementsAre("Ah"));
}

TEST_F(DurakArena, ALiveReviewFollowsPlayAndGivesNoCardAway) {
    gui::debugger_of(start("durak", {}, "trump=h talon=6d,7d,9h hands=6c,8s,Ah/7c,9s,Ks attacker=0")).assign(1, "");
    session().choose_viewer(Viewer(0));
    show("Review");
    click("Review/**/Settings");
    give_nodes("$FOCUSED/settings/Limit");
    click("$FOCUSED/settings/Every move");
    drive([](ImGuiTestContext& hand) { hand.PopupCloseAll(); });
    click("Review/**/Live");
    session().play_typed("6c 7c/6c");
    frames();
    settle();
    EXPECT_NE(record().grade(record().main_line()[1]), nullptr);
    EXPECT_EQ(record().grade(record().main_line()[2]), nullptr);
    EXPECT_THAT(text_of("Review"), testing::AllOf(HasSubstr("6c"), Not(HasSubstr("All seen"))));

    session().choose_viewer(kAllSeeing);
    frames();
    settle();
    EXPECT_THAT(text_of("Review"), testing::AllOf(HasSubstr("7c/6c"), HasSubstr("All seen")));
}

}  // namespace
}  // namespace plyground::test
