#include "tests/app/gui/boards/board_test.hpp"

namespace plyground::test {
namespace {

using ::testing::HasSubstr;

class CheckersBoardTest : public BoardTest {
protected:
    const Gestures by_mouse = [this](const std::string& move) {
        drags_ = !drags_;
        if (!drags_) tap(move.substr(0, 2));
        for (std::size_t stop = 3; stop < move.size(); stop += 3) {
            drags_ ? carry(move.substr(stop - 3, 2), move.substr(stop, 2)) : tap(move.substr(stop, 2));
        }
    };

private:
    bool drags_ = false;
};

TEST_F(CheckersBoardTest, AWholeGameIsPlayedWithTheMouse) {
    open("checkers");
    Rng rng(3);
    while (!position().over() && !HasFailure()) {
        const std::vector<std::string> moves = move_texts(position());
        play_line({moves[rng.below(static_cast<std::uint32_t>(moves.size()))]}, by_mouse);
    }
    EXPECT_THAT(board_text(), HasSubstr("Play again"));
    undo_redo_branch_and_take_a_hint(by_mouse);
}

TEST_F(CheckersBoardTest, QuietMovesAreGreenAndCapturesRed) {
    open("checkers");
    tap("c3", ImGuiMouseButton_Right);
    EXPECT_TRUE(shows(palette::kQuiet));
    EXPECT_FALSE(shows(palette::kCapture));
    tap("c4");
    EXPECT_THAT(session().refusal(), HasSubstr("dark squares"));

    open("checkers", {}, "W:Wc3,g1:Bd4,h8");
    EXPECT_TRUE(shows(palette::kCapture));
    tap("g1");
    EXPECT_THAT(session().refusal(), HasSubstr("compulsory (c3:e5)"));
    tap("c3");
    EXPECT_TRUE(shows(palette::kCapture));
    EXPECT_FALSE(shows(palette::kQuiet));
}

TEST_F(CheckersBoardTest, ARingCaptureGoesEitherWayAndIsOneStep) {
    for (const char* hops : {"e5,c7,a5", "a5,c7,e5"}) {
        open("checkers", {}, "W:Wc3:Bb4,d4,b6,d6");
        tap(std::string("c3,") + hops);
        EXPECT_EQ(played(), "");
        tap("c3");
        EXPECT_THAT(board_text(), HasSubstr("White wins"));
        EXPECT_EQ(record().undo_stack().size(), 1);
    }
}

TEST_F(CheckersBoardTest, ACaptureUnderWayGoesOnOrIsTakenBack) {
    open("checkers", {}, "W:Wa1,g1:Bb2,d4,d6,f6");
    tap("a1,c3,g1");
    EXPECT_THAT(session().refusal(), HasSubstr("must go on"));
    press(ImGuiKey_Escape);
    tap("a1,c7");
    EXPECT_EQ(played(), "a1:c3:e5:c7");
}

TEST_F(CheckersBoardTest, AFlippedBoardTurnsItsSquaresRound) {
    open("checkers");
    const ImVec2 first = point_at("a1").place;
    act("Flip the board");
    EXPECT_EQ(point_at("h8").place, first);
}

TEST_F(CheckersBoardTest, AResignationIsAnnouncedAndEndsPlay) {
    open("checkers");
    act("Resign");
    EXPECT_THAT(board_text(), HasSubstr("Game over"));
    EXPECT_FALSE(has("c3"));
}

TEST_F(CheckersBoardTest, ItIsPlayedFromTheKeyboard) {
    open("checkers", {}, "W:Wc3:Bf6");
    keys({ImGuiKey_Tab, ImGuiKey_Space, ImGuiKey_Tab, ImGuiKey_Space});
    keys({ImGuiKey_Enter, ImGuiKey_Enter, ImGuiKey_Enter, ImGuiKey_Enter});
    EXPECT_EQ(played(), "c3-d4 f6-e5 d4:f6");
}

TEST_F(CheckersBoardTest, TheEditorPlacesPiecesAndRefusesAManOnItsCrowningRank) {
    open("checkers");
    act("Edit position");
    tap("Clear,b8,c3,Black king,h8,Apply");
    EXPECT_THAT(board_text(), HasSubstr("b8"));
    EXPECT_TRUE(session().editing);
    carry("b8", "a3");
    tap("White to move,Apply");
    EXPECT_EQ(position().text(), "B:Wa3,c3:BKh8");
    carry("h8", "a1");
    EXPECT_EQ(played(), "h8:a1");
}

TEST_F(CheckersBoardTest, ItsDraftIsUndoneCopiedPastedAndKept) {
    open("checkers");
    undo_copy_paste_and_keep_a_draft("d4,White to move", "b8");
}

}  // namespace
}  // namespace plyground::test
