#include "tests/app/gui/boards/board_test.hpp"

namespace plyground::test {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

class PegsBoardTest : public BoardTest {
protected:
    const Gestures by_mouse = [this](const std::string& move) {
        const std::string from = move.substr(0, move.find('-'));
        const std::string to = move.substr(from.size() + 1);
        drags_ = !drags_;
        drags_ ? carry(from, to) : tap(from + ',' + to);
    };

private:
    bool drags_ = false;
};

TEST_F(PegsBoardTest, TheTriangleIsWonWithTheMouse) {
    open("pegs", {{"board", "triangle"}});
    play_line(position().solve({}).line, by_mouse);
    EXPECT_THAT(board_text(), HasSubstr("You win"));
    undo_redo_branch_and_take_a_hint(by_mouse);
}

TEST_F(PegsBoardTest, HolesLightUpAndAWrongDropGoesBack) {
    open("pegs");
    carry("e3", "e4");
    EXPECT_THAT(session().refusal(), HasSubstr("straight line"));
    tap("d1");
    EXPECT_THAT(session().refusal(), HasSubstr("d1 has no jump"));
    EXPECT_FALSE(shows(palette::kQuiet));
    tap("e3", ImGuiMouseButton_Right);
    EXPECT_TRUE(shows(palette::kQuiet));
    EXPECT_FALSE(shows(palette::kLastMove));
    tap("e5", ImGuiMouseButton_Right);
    EXPECT_EQ(played(), "e3-e5");
    EXPECT_TRUE(shows(palette::kLastMove));
    EXPECT_THAT(board_text(), HasSubstr("43"));
    tap("Restart");
    EXPECT_EQ(played(), "");
}

TEST_F(PegsBoardTest, ADeadEndIsAnnouncedUntilItIsClosed) {
    open("pegs", {}, ".oo.o");
    carry("c1", "a1");
    EXPECT_THAT(board_text(), HasSubstr("Dead end"));
    tap("Close");
    EXPECT_THAT(board_text(), Not(HasSubstr("Dead end")));
}

TEST_F(PegsBoardTest, ItIsPlayedFromTheKeyboard) {
    open("pegs", {}, ".oo.o");
    keys({ImGuiKey_Tab, ImGuiKey_Space, ImGuiKey_Space, ImGuiKey_Enter, ImGuiKey_Enter});
    EXPECT_EQ(played(), "b1-d1 e1-c1");
    press(ImGuiKey_Enter);
    EXPECT_EQ(played(), "");
}

TEST_F(PegsBoardTest, TheEditorBuildsABoardOfItsOwn) {
    open("pegs");
    act("Edit position");
    tap("Clear,Apply");
    EXPECT_THAT(board_text(), HasSubstr("no peg on the board"));
    carry("i11", "j11");
    tap("Finish,k11,Hole,a1,b1,b1,Mark,i11,Apply");
    EXPECT_THAT(position().text(), StartsWith(".__________/"));
    EXPECT_THAT(position().text(), EndsWith("/________*o."));
    EXPECT_EQ(position().options().text("finish"), "k11");
    carry("i11", "k11");
    EXPECT_THAT(board_text(), HasSubstr("You win"));
}

TEST_F(PegsBoardTest, ItsDraftIsUndoneCopiedPastedAndKept) {
    open("pegs");
    undo_copy_paste_and_keep_a_draft("e3,Mark,d4", "Clear");
}

TEST_F(PegsBoardTest, ASweepInTheEditorIsOneStep) {
    open("pegs", {}, "ooo..");
    act("Edit position");
    carry("a1", "b1");
    press(ImGuiMod_Ctrl | ImGuiKey_Z);
    tap("Apply");
    EXPECT_EQ(position().text(), "ooo..");
}

}  // namespace
}  // namespace plyground::test
