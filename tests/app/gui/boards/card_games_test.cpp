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

}  // namespace
}  // namespace plyground::test
