#include "tests/app/gui/boards/board_test.hpp"

namespace plyground::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class DurakBoardTest : public BoardTest {
protected:
    const Gestures by_mouse = [this](const std::string& move) {
        if (move == "take" || move == "pass") return tap(move == "take" ? "Take" : "Done");
        drags_ = !drags_;
        drags_ ? carry(move.substr(0, 2), "table") : tap(move.substr(0, 2));
    };

private:
    bool drags_ = false;
};

TEST_F(DurakBoardTest, AWholeGameIsPlayedWithTheMouse) {
    open("durak", {{"deck", "24"}});
    while (!position().over() && !HasFailure()) {
        play_line({position().analyse({.agent = "greedy"}).moves.front().text}, by_mouse);
    }
    EXPECT_TRUE(has("New deal"));
    undo_redo_branch_and_take_a_hint(by_mouse);
}

TEST_F(DurakBoardTest, ACardThatCanBeatOrTransferAsksWhich) {
    const Settings transfers{{"transfer", "true"}};
    const std::string attacked = "trump=h hands=9c,Tc,Jc/6h,6s,7s attacker=0 table=6d";
    open("durak", transfers, attacked);
    tap("7s");
    EXPECT_THAT(session().refusal(), HasSubstr("7s doesn't beat 6d"));
    tap("6h");
    EXPECT_EQ(played(), "");
    tap("Beat");
    EXPECT_EQ(played(), "6h/6d");

    open("durak", transfers, attacked);
    carry("6h", "transfer");
    EXPECT_EQ(played(), "transfer:6h");
    open("durak", transfers, attacked);
    tap("6s");
    EXPECT_EQ(played(), "transfer:6s");
}

TEST_F(DurakBoardTest, OtherHandsShowTheirBacksUnlessViewedAsThem) {
    open("durak", {}, "trump=h talon=8c,9h hands=6d,7s/Qs,Qd attacker=0");
    EXPECT_THAT(board_text(), Not(HasSubstr("Q")));
    session().choose_viewer(Viewer(1));
    frames(2);
    EXPECT_THAT(board_text(), HasSubstr("Q"));
    EXPECT_FALSE(has("6d"));
}

TEST_F(DurakBoardTest, CardsAllOverAHugeHandCanBePlayedInASmallWindow) {
    screen = {1000, 600};
    std::vector<std::string> cards;
    for (const char rank : std::string("6789TJQK")) {
        for (const char suit : std::string("cdhs")) cards.push_back({rank, suit});
    }
    open("durak", {}, "trump=h hands=" + join(cards, ",") + "/As,Ad attacker=0");
    for (std::size_t index = 0; index < cards.size(); index += 5) {
        play_line({cards[index]}, by_mouse);
        press(ImGuiKey_LeftArrow);
    }
}

TEST_F(DurakBoardTest, ItIsPlayedFromTheKeyboard) {
    open("durak", {}, "trump=h hands=6d,7s,7c/8s,9s attacker=0");
    keys({ImGuiKey_Tab, ImGuiKey_Tab, ImGuiKey_Space, ImGuiKey_T, ImGuiKey_D});
    EXPECT_EQ(played(), "7c take pass");
}

TEST_F(DurakBoardTest, TheEditorArrangesCardsTrumpAndTurn) {
    open("durak", {}, "trump=h talon=6c,7d,9h hands=6d,7s/8s,9s attacker=0");
    act("Edit position");
    tap("Trump: hearts,Apply");
    EXPECT_THAT(board_text(), HasSubstr("must be a trump"));
    tap("Trump: spades,6d,8s,hand 1,Ah,Player 0 attacks,Apply");
    EXPECT_EQ(position().text(), "trump=c talon=9h,7d,6c hands=7s,8s/6d,9s,Ah attacker=1");
    tap("Ah");
    EXPECT_EQ(played(), "Ah");
}

TEST_F(DurakBoardTest, ItsDraftIsUndoneCopiedPastedAndKept) {
    open("durak", {}, "trump=h talon=6c,7d,9h hands=6d,7s/8s,9s attacker=0");
    undo_copy_paste_and_keep_a_draft("6d,8s,Player 0 attacks", "Trump: hearts");
}

TEST_F(DurakBoardTest, ADoubleClickPlaysOneCardButTurnsTheTrumpTwice) {
    open("durak", {{"transfer", "true"}}, "trump=h hands=9c,Tc,Jc/6h,6s,7s attacker=0 table=6d");
    tap("6h");
    double_tap("Transfer");
    EXPECT_EQ(played(), "transfer:6h");
    EXPECT_EQ(session().refusal(), "");
    act("Edit position");
    double_tap("Trump: hearts");
    EXPECT_TRUE(has("Trump: clubs"));
}

}  // namespace
}  // namespace plyground::test
