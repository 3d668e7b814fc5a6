// The general panels and actions, with this game on the board.

#include "app/gui/actions/files.hpp"
#include "core/files/file_io.hpp"
#include "tests/app/gui/arena/arena_test.hpp"

namespace plyground::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

using CheckersWindow = PlayTest;

constexpr const char* kThreeGames = R"([White "Иванов"] [Black "Smith"] 1. c3-d4 f6-e5 *
[White "Petrov"] [Black "Broken"] 1. c3-c4 *
[White "Sokolov"] [Black "Jones"] 1. a3-b4 {a comment} b6-a5 *
)";

TEST_F(CheckersWindow, AFileOfManyGamesIsAListToSearch) {
    write_file_atomically(scratch / "three.pdn", kThreeGames);
    gui::open_file(workspace(), scratch / "three.pdn");
    settle();
    EXPECT_THAT(text_of("Choose a game"), AllOf(HasSubstr("3 of 3 games"), HasSubstr("1 bad"), HasSubstr("Иванов")));
    double_click("Choose a game/**/game 2");
    EXPECT_THAT(text_of("Choose a game"), HasSubstr("\"c3-c4\" is illegal"));
    fill("Choose a game/Search players, events, dates and results", "jones");
    settle();
    EXPECT_THAT(text_of("Choose a game"), Not(HasSubstr("Smith")));
    press(ImGuiKey_Enter);
    settle();
    EXPECT_EQ(played(), "a3-b4 b6-a5");
    EXPECT_EQ(session().file(), "") << "Save must not write one game over three";

    press(ImGuiMod_Ctrl | ImGuiKey_L);
    settle();
    EXPECT_THAT(text_of("Choose a game"), HasSubstr("1 of 3 games"));
}

TEST_F(CheckersWindow, PdnIsCopiedPastedAndSaved) {
    start("checkers").play_typed("c3-d4 f6-e5");
    menu("Edit/Copy as PDN");
    const std::string pdn = ImGui::GetClipboardText();
    start("checkers");
    show((*games.begin())->name());
    paste(pdn);
    EXPECT_EQ(played(), "c3-d4 f6-e5");
    act("Save as…");
    answer_file_dialog("Save as", scratch / "game.pdn");
    EXPECT_THAT(read_file(scratch / "game.pdn"), HasSubstr("1. c3-d4 f6-e5"));
}

TEST_F(CheckersWindow, PastedMovesArePlayedAndNonsenseIsRefused) {
    start("checkers");
    paste("W:Wa1,a1:Bb8");
    EXPECT_THAT(notices(), AllOf(HasSubstr("impossible position"), HasSubstr("a1")));
    paste("W:Wb8:Bh6");
    EXPECT_THAT(notices(), HasSubstr("read as a king"));
    start("checkers");
    paste("c3-d4 f6-f5");
    EXPECT_THAT(notices(), HasSubstr("move 2"));
    EXPECT_TRUE(record().undo_stack().empty());
    paste("c3-d4 f6-e5");
    act("Copy as command");
    EXPECT_THAT(ImGui::GetClipboardText(), HasSubstr("checkers --moves 'c3-d4 f6-e5'"));
}

TEST_F(CheckersWindow, ATypedMoveIsPlayedOrRefusedWithItsReason) {
    start("checkers", {}, "W:Wc3,a1:Bd4,h8");
    press(ImGuiKey_M);
    frames(4);
    type("a1-b2");
    press(ImGuiKey_Enter);
    EXPECT_EQ(ply(), 0);
    EXPECT_THAT(text_of("Checkers"), HasSubstr("capture is compulsory"));
    fill("Checkers/status/Move", "C3xE5");
    press(ImGuiKey_Enter);
    EXPECT_EQ(record().move_text(record().current()), "c3:e5");
    EXPECT_THAT(text_of("Checkers"), Not(HasSubstr("compulsory")));
}

TEST_F(CheckersWindow, TheComputerRepliesAndUndoDoesNotSetItOffAgain) {
    seat("checkers", {"", "greedy"});
    click("Checkers/c3");
    click("Checkers/d4");
    ASSERT_TRUE(wait_until([this] { return ply() == 2; }));

    press(ImGuiMod_Ctrl | ImGuiKey_Z);
    EXPECT_EQ(ply(), 0U);
    press(ImGuiKey_RightArrow);
    press(ImGuiMod_Ctrl | ImGuiKey_Y);
    press(ImGuiKey_LeftArrow);
    settle();
    frames(30);
    EXPECT_EQ(ply(), 1U);
    EXPECT_THAT(text_of("Checkers"), HasSubstr("paused"));

    press(ImGuiKey_F5);
    EXPECT_TRUE(wait_until([this] { return ply() == 2; }));
}

TEST_F(CheckersWindow, StateLightsSquaresAndTellsWhatChanged) {
    start("checkers", {}, "W:Wc3:Bh8");
    play_each("c3-d4");
    fill("State/Filter", "white.men");
    hover("State/**/white.men");
    EXPECT_THAT(session().lit_spots(), ElementsAre("d4"));
    EXPECT_THAT(text_of("##Tooltip_00"), HasSubstr("Before the last move: [c3]"));
}

using CheckersArena = ArenaUi;

TEST_F(CheckersArena, TheWorstMoveOfAMatchIsThePlantedOne) { find_a_planted_bug("checkers", {}, "", 1); }

}  // namespace
}  // namespace plyground::test
