#include <cctype>

#include "tests/app/gui/boards/board_test.hpp"

namespace plyground::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

class BlackjackBoardTest : public BoardTest {
protected:
    const Gestures by_mouse = [this](std::string move) {
        move[0] = static_cast<char>(std::toupper(move[0]));
        tap(move);
    };
};

TEST_F(BlackjackBoardTest, ARoundIsPlayedWithTheMouse) {
    open("blackjack", {}, "player=8s,8h dealer=6d,Tc shoe=3c,Td,As,2d,Kh");
    EXPECT_THAT(board_text(), HasSubstr("Hard 16"));
    play_line({"split", "double"}, by_mouse);
    EXPECT_THAT(board_text(), HasSubstr("Soft 19"));
    tap("Split");
    EXPECT_THAT(session().refusal(), HasSubstr("split"));
    play_line({"stand"}, by_mouse);
    EXPECT_THAT(board_text(), HasSubstr("the player wins 3"));
    EXPECT_THAT(board_text(), HasSubstr("103"));
    undo_redo_branch_and_take_a_hint(by_mouse);
}

TEST_F(BlackjackBoardTest, OneClickDealsTheNextRoundAtTheChosenBet) {
    open("blackjack", {{"surrender", "late"}, {"shoe", "Ts,Ad,6h,7c,9s,5d,9h,8c"}});
    tap("Insure,Surrender,Bet 5,Deal");
    frames(2);
    EXPECT_EQ(played(), "insure surrender next bet:5");
}

TEST_F(BlackjackBoardTest, ANewShoeKeepsTheBankroll) {
    open("blackjack", {{"penetration", "0.01"}, {"shoe", "Ts,9d,Th,9c"}});
    tap("Stand,Bet 10,New shoe");
    EXPECT_EQ(played(), "");
    EXPECT_THAT(position().text(), HasSubstr("bet=10 bankroll=101"));
    EXPECT_EQ(position().options().text("shoe"), "");
}

TEST_F(BlackjackBoardTest, OnlyTheAllSeeingViewShowsTheHoleCard) {
    open("blackjack", {}, "player=8s,7h dealer=6d,Qc");
    EXPECT_THAT(board_text(), Not(HasSubstr("Q")));
    session().choose_viewer(Viewer(kAllSeeing));
    frames(2);
    EXPECT_THAT(board_text(), HasSubstr("Q"));
}

TEST_F(BlackjackBoardTest, ItIsPlayedFromTheKeyboard) {
    open("blackjack", {}, "player=2s,3h dealer=Td,8c shoe=4c");
    keys({ImGuiKey_T, ImGuiKey_S, ImGuiKey_2, ImGuiKey_Space});
    frames(2);
    EXPECT_EQ(played(), "hit stand next bet:2");
}

TEST_F(BlackjackBoardTest, TheEditorDealsHandsAndStacksTheShoe) {
    open("blackjack", {{"decks", "1"}}, "player=2s,3h dealer=Td,8c");
    act("Edit position");
    tap("Clear table,player,5c,6d,dealer,9h,7s,shoe,5c,Apply");
    EXPECT_THAT(board_text(), HasSubstr("5c"));
    EXPECT_TRUE(session().editing);
    carry("Kd", "shoe 1");
    tap("Apply");
    EXPECT_THAT(position().text(), StartsWith("player=5c,6d dealer=9h,7s"));
    tap("Double");
    EXPECT_THAT(position().text(), StartsWith("player=5c,6d,Kd:double"));
}

TEST_F(BlackjackBoardTest, ItsDraftIsUndoneCopiedPastedAndKept) {
    open("blackjack", {}, "player=2s,3h dealer=Td,8c");
    undo_copy_paste_and_keep_a_draft("Clear table,player,5c,6d,dealer,9h,7s", "dealer 1,Remove,dealer 1,Remove");
}

TEST_F(BlackjackBoardTest, ADoubleClickGoesNoFurtherThanItsButton) {
    open("blackjack", {{"shoe", "2s,9d,2h,9c,2c,2d,8s,9h,8h,9s"}});
    double_tap("Hit");
    EXPECT_EQ(played(), "hit hit");
    double_tap("Stand");
    double_tap("Deal");
    EXPECT_EQ(played(), "hit hit stand next bet:1");
    EXPECT_EQ(session().refusal(), "");
}

}  // namespace
}  // namespace plyground::test
