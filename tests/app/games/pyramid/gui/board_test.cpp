#include "tests/app/gui/boards/board_test.hpp"

namespace plyground::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

/// The top rows of a pyramid whose other cards are gone.
std::string small_pyramid(std::string cards, const std::string& piles) {
    for (std::size_t slot = split_words(cards).size(); slot < 28; ++slot) cards += " ..";
    return cards + ' ' + piles;
}

class PyramidBoardTest : public BoardTest {
protected:
    const std::string six_cards = small_pyramid("Ks 6d 9c 7h 4s Kd", "stock=2c,4h,Qs,7c");

    const Gestures by_mouse = [this](const std::string& move) {
        if (move == "draw" || move == "recycle") return tap("stock");
        if (move.size() == 2) return tap(move);
        drags_ = !drags_;
        drags_ ? carry(move.substr(0, 2), move.substr(3)) : tap(move.substr(3) + ',' + move.substr(0, 2));
    };

private:
    bool drags_ = false;
};

TEST_F(PyramidBoardTest, AWholeDealIsWonWithTheMouse) {
    open("pyramid", {},
         "As 3s 4h Kh Qh Jc 9c 2s 5c Td Ts Qd Kd 3d 8d 4s 9s 5s Ac 2c Th 9h 8c 6s Qc 6h 4c 5d "
         "5h 6c Jh 3c Ks 6d 7d Ah 2h Jd 8s 7s 8h 7h 3h Js 9d 7c Qs Kc Ad 2d Tc 4d");
    play_line(position().solve({}).line, by_mouse);
    EXPECT_THAT(board_text(), HasSubstr("You win"));
    undo_redo_branch_and_take_a_hint(by_mouse);
}

TEST_F(PyramidBoardTest, EitherButtonFramesACardAndWrongChoicesSayWhy) {
    open("pyramid", {}, six_cards);
    tap("7h", ImGuiMouseButton_Right);
    EXPECT_TRUE(point_at("7h").is_hand);
    EXPECT_TRUE(shows(palette::kChosen));
    tap("4s");
    EXPECT_THAT(session().refusal(), HasSubstr("total 11, not 13"));
    tap("6d");
    EXPECT_FALSE(point_at("6d").is_hand);
    EXPECT_THAT(session().refusal(), HasSubstr("6d is covered by"));
    press(ImGuiKey_Escape);
    EXPECT_FALSE(shows(palette::kChosen));
    EXPECT_EQ(played(), "");
}

TEST_F(PyramidBoardTest, ADeadEndIsAnnouncedAndAnotherDealOffered) {
    open("pyramid", {{"passes", "2"}}, small_pyramid("5s", "stock=2c"));
    play_line({"draw", "recycle", "draw"}, by_mouse);
    EXPECT_THAT(board_text(), HasSubstr("Dead end"));
    tap("New deal");
    EXPECT_THAT(board_text(), HasSubstr("Stock 24"));
}

TEST_F(PyramidBoardTest, AnOpenStockCardPairsOrIsDrawn) {
    open("pyramid", {{"stock_top", "true"}}, six_cards);
    tap("2c,2c,Draw,Draw");
    EXPECT_EQ(played(), "draw draw draw");
    open("pyramid", {{"stock_top", "true"}}, small_pyramid("5s", "stock=8c"));
    tap("8c,5s");
    EXPECT_EQ(played(), "5s+8c");
}

TEST_F(PyramidBoardTest, OnlyTheAllSeeingViewShowsTheStock) {
    open("pyramid", {}, small_pyramid("5s", "stock=Qs,7c"));
    EXPECT_THAT(board_text(), Not(HasSubstr("Q")));
    session().choose_viewer(Viewer(kAllSeeing));
    frames(2);
    EXPECT_THAT(board_text(), HasSubstr("Q"));
}

TEST_F(PyramidBoardTest, ItIsPlayedFromTheKeyboard) {
    open("pyramid", {}, small_pyramid("Ks 6d 7h", "stock=2c"));
    keys({ImGuiKey_Tab, ImGuiKey_Tab, ImGuiKey_Space, ImGuiMod_Shift | ImGuiKey_RightArrow, ImGuiKey_Enter, ImGuiKey_D,
          ImGuiKey_Space});
    EXPECT_EQ(played(), "6d+7h draw Ks");
}

TEST_F(PyramidBoardTest, TheEditorSwapsMovesAndRemovesCards) {
    open("pyramid", {}, six_cards);
    act("Edit position");
    tap("Ks,7h");
    carry("2c", "Qs");
    tap("9c,Remove,waste,4h,7c,Apply");
    EXPECT_THAT(position().text(), StartsWith("7h 6d .. Ks 4s Kd .."));
    EXPECT_THAT(position().text(), HasSubstr("stock=Qs,2c waste=4h,7c"));
    tap("Ks");
    EXPECT_EQ(played(), "Ks");
    keys({ImGuiMod_Ctrl | ImGuiKey_Z, ImGuiMod_Ctrl | ImGuiKey_Z});
    EXPECT_THAT(position().text(), StartsWith("Ks 6d 9c"));
}

TEST_F(PyramidBoardTest, TheEditorRefusesAnOverfullStock) {
    open("pyramid");
    const std::string dealt = position().text();
    act("Edit position");
    tap(dealt.substr(0, 2) + ",waste,Apply");
    EXPECT_THAT(board_text(), HasSubstr("the limit is 24"));
    EXPECT_EQ(position().text(), dealt);
}

TEST_F(PyramidBoardTest, ItsDraftIsUndoneCopiedPastedAndKept) {
    open("pyramid", {},
         "As 3s 4h Kh Qh Jc 9c 2s 5c Td Ts Qd Kd 3d 8d 4s 9s 5s Ac 2c Th 9h 8c 6s Qc 6h 4c 5d "
         "5h 6c Jh 3c Ks 6d 7d Ah 2h Jd 8s 7s 8h 7h 3h Js 9d 7c Qs Kc Ad 2d Tc 4d");
    undo_copy_paste_and_keep_a_draft("As,3s", "4h,waste");
}

TEST_F(PyramidBoardTest, QuickClicksGoThroughTheStockButNotToTheCardUnderAKing) {
    open("pyramid", {}, small_pyramid("5s", "stock=Kc,Kd,2c"));
    double_tap("stock");
    double_tap("Kd");
    EXPECT_EQ(played(), "draw draw Kd");
    open("pyramid", {{"stock_top", "true"}}, small_pyramid("5s", "stock=Kc,Kd,2c"));
    double_tap("Kc");
    EXPECT_EQ(played(), "Kc Kd");
}

}  // namespace
}  // namespace plyground::test
