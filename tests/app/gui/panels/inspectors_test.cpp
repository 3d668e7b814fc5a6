#include "app/gui/panels/history_rows.hpp"
#include "tests/app/gui/support/ui_test.hpp"
#include "tests/support/nim.hpp"

namespace plyground::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

class InspectorsTest : public UiTest {
protected:
    InspectorsTest() { games.add(make_nim()); }

    void play_each(std::string_view moves) {
        for (const std::string& move : split_moves(moves)) session().play_typed(move);
        frames(3);
    }
    std::string played() { return join(record().moves_to(record().current()), " "); }
    void take_hint() {
        session().hints().ask();
        wait_until([&] { return session().hints().shown() != nullptr && !session().hints().running(); });
        frames(2);
    }
};

TEST(HistoryRowsTest, VariationsFollowTheirAlternativeAndFoldUnlessEntered) {
    Record record(make_nim()->deal({}, 0));
    record.play_text("take1 take1 take1");
    record.to_start();
    record.play_text("take2 take2 take2");
    record.back();
    record.play_text("take3");
    const auto listed = [&] {
        std::vector<std::string> rows;
        for (const gui::HistoryRow row : gui::history_rows(record, record.current_line())) {
            rows.push_back(std::string(row.depth, '>') + record.move_text(row.node));
        }
        return rows;
    };
    EXPECT_THAT(listed(), ElementsAre("", "take1", ">take2", ">take2", ">take2", ">>take3", "take1", "take1"));
    record.to_start();
    EXPECT_THAT(listed(), ElementsAre("", "take1", ">take2", "take1", "take1"));
}

TEST_F(InspectorsTest, HistoryJumpsBranchesPromotesAndDeletes) {
    start("nim");
    play_each("take1 take2");
    click("History/**/take1");
    EXPECT_EQ(played(), "take1");
    play_each("take3");
    press(ImGuiKey_UpArrow);
    EXPECT_EQ(played(), "take1 take2");

    click("History/**/take3", ImGuiMouseButton_Right);
    click("$FOCUSED/Promote the variation");
    EXPECT_EQ(record().move_text(record().main_line().back()), "take3");
    click("History/**/take2", ImGuiMouseButton_Right);
    click("$FOCUSED/Delete from here");
    EXPECT_THAT(text_of("History"), Not(HasSubstr("take2")));
    press(ImGuiMod_Ctrl | ImGuiKey_Z);
    EXPECT_THAT(text_of("History"), HasSubstr("take2"));
    click("History/First move");
    EXPECT_EQ(played(), "");
    click("History/Ply");
    EXPECT_EQ(played(), "take1");
}

TEST_F(InspectorsTest, CommentsAndNamesShowAsTyped) {
    const std::string awkward = "100%s ##x Шашки ♥";
    start("nim");
    play_each("take1");
    press(ImGuiKey_C);
    frames(3);
    type(awkward);
    click("Comment/A blunder");
    click("Comment/Save");
    EXPECT_THAT(text_of("History"), AllOf(HasSubstr(awkward), HasSubstr("??")));

    act("Players and tags…");
    fill("Players and tags/**/player 1", awkward);
    press(ImGuiKey_Enter);
    EXPECT_THAT(text_of("Nim"), HasSubstr(awkward + " to move"));
}

TEST_F(InspectorsTest, HistoryMarksGrades) {
    start("nim");
    play_each("take1");
    EXPECT_THAT(text_of("History"), Not(HasSubstr("??")));
    session().edit(gui::Change::kAnnotated, [](Record& graded) {
        graded.set_grade(graded.current(), Grade{{.best = "take2", .value = 1, .loss = 2, .exact = true}});
    });
    EXPECT_THAT(text_of("History"), HasSubstr("take1 ??"));
}

TEST_F(InspectorsTest, HistoryFindsTheMoveThatLostASolitaire) {
    // Of the two jumps, only the one to the right can go on to take the last peg.
    start("pegs", {}, "..oo.o");
    play_each("d1-b1");
    wait_until([&] { return session().standing().losing_moves().is_one(record().current()); });
    EXPECT_THAT(text_of("History"), HasSubstr("Move 1 lost it."));
    click("History/Go back");
    EXPECT_EQ(played(), "");
    take_hint();
    EXPECT_THAT(text_of("Pegs"), HasSubstr("Can be won"));
    menu("View/Badge");
    EXPECT_THAT(text_of("Pegs"), Not(HasSubstr("Can be won")));
}

TEST_F(InspectorsTest, HistoryNamesTheMovesThatMayHaveLostWhileSomeHaveNoVerdict) {
    start("pegs");
    take_hint();
    frames(2);
    Rng rng(1);
    while (!session().position()->over()) {
        const std::vector<Move> moves = session().position()->moves();
        session().play(moves[rng.below(moves.size())]);
    }
    frames(2);
    const LosingMoves losing = session().standing().losing_moves();
    EXPECT_THAT(text_of("History"), testing::ContainsRegex("One of moves [0-9]+ to [0-9]+ lost it"));
    click("History/Go back");
    EXPECT_LT(record().node(record().current()).ply, record().node(losing.last).ply);
    EXPECT_EQ(session().position()->solve({}).result, Verdict::kWin);
}

TEST_F(InspectorsTest, TheBadgeAddsUpWhatBlackjackMovesGaveUp) {
    start("blackjack", {}, "player=Ts,Th dealer=6d shoe=Kd");
    EXPECT_THAT(text_of("Blackjack"), HasSubstr("Nothing given up"));
    play_each("hit");
    settle();
    EXPECT_THAT(text_of("Blackjack"), HasSubstr("Given up 1.5"));
}

TEST_F(InspectorsTest, LongHistoriesDrawOnlyWhatIsInSight) {
    constexpr int kMoves = 100'000;
    Record game(games.find("nim").deal({{"sticks", "1000000"}}, 0));
    for (int count = 0; count < kMoves; ++count) game.play(game.position()->moves().front());
    start("nim").reset(std::move(game));
    frames(5);
    EXPECT_THAT(text_of("History"), AllOf(HasSubstr("99999 take1"), Not(HasSubstr("Start"))));
    EXPECT_THAT(text_of("Undo"), HasSubstr("0 to redo"));
    press(ImGuiKey_Home);
    EXPECT_THAT(text_of("History"), HasSubstr("Start"));
    // It keeps the autosave, which is slow in an unoptimised build, short.
    start("nim");
}

TEST_F(InspectorsTest, UndoListsBothStacksWithTheirFieldsAndGoesToAnEntry) {
    start("nim");
    play_each("take1 take2 take3");
    click("Undo/**/step 1");
    EXPECT_EQ(played(), "take1");
    EXPECT_THAT(text_of("Undo"), AllOf(HasSubstr("1 to undo take1 sticks, to_move"), HasSubstr("2 to redo take2")));
    click("Undo/**/step 3");
    EXPECT_EQ(played(), "take1 take2 take3");
    click("Undo/**/Undo all");
    EXPECT_EQ(played(), "");
}

TEST_F(InspectorsTest, StateLightsSquaresAndTellsWhatChanged) {
    start("checkers", {}, "W:Wc3:Bh8");
    play_each("c3-d4");
    fill("State/Filter", "white.men");
    hover("State/**/white.men");
    EXPECT_THAT(session().lit_spots(), ElementsAre("d4"));
    EXPECT_THAT(text_of("##Tooltip_00"), HasSubstr("Before the last move: [c3]"));
}

TEST_F(InspectorsTest, NoPanelGivesHiddenCardsAwayUntilAskedTo) {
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

TEST_F(InspectorsTest, HintsRankPreviewAndPlay) {
    start("nim", {{"sticks", "3"}});
    EXPECT_THAT(text_of("Hints"), HasSubstr("Press H"));
    press(ImGuiKey_H);
    take_hint();
    EXPECT_THAT(text_of("Hints"), AllOf(HasSubstr("take1"), HasSubstr("take2"), HasSubstr("take3")));
    hover("Hints/**/take3");
    ASSERT_NE(session().previewed().position, nullptr);
    EXPECT_EQ(session().previewed().position->text(), "0 1");
    EXPECT_EQ(played(), "");
    click("Hints/**/take3");
    EXPECT_EQ(played(), "take3");
    EXPECT_EQ(session().hints().shown(), nullptr);
}

TEST_F(InspectorsTest, ASolversLineBecomesAVariationAndPlaysOut) {
    start("pegs", {}, "..oo.o");
    take_hint();
    click("Hints/**/c1-e1", ImGuiMouseButton_Right);
    click("$FOCUSED/Add the line as a variation");
    EXPECT_EQ(played(), "");
    EXPECT_EQ(record().main_line().size(), 3);
    click("Hints/**/c1-e1", ImGuiMouseButton_Right);
    click("$FOCUSED/Play the line out");
    wait_until([&] { return record().over(); });
    EXPECT_THAT(session().position()->returns(), ElementsAre(1));
}

TEST_F(InspectorsTest, FairAndAllSeeingHintsStandSideBySide) {
    start("blackjack", {}, "player=Ts,6h dealer=Td,7c shoe=5c");
    pick("Hints/Sight", "Both");
    take_hint();
    const gui::Hints& hints = session().hints();
    ASSERT_NE(hints.all_seeing(), nullptr);
    EXPECT_FALSE(hints.fair()->saw_hidden);
    EXPECT_TRUE(hints.all_seeing()->saw_hidden);
    EXPECT_THAT(text_of("Hints"), AllOf(HasSubstr("All-seeing"), HasSubstr("+1.0000"), HasSubstr("0.53")));
}

TEST_F(InspectorsTest, OnlyTheBoardInFocusIsAnalysed) {
    gui::Session& nim = start("nim", {{"sticks", "1000"}});
    act("Think until stopped");
    EXPECT_TRUE(nim.hints().running());
    show("Pegs");
    EXPECT_FALSE(nim.hints().running());
    settle();
}

TEST_F(InspectorsTest, LogFiltersByLevelAndText) {
    show("Log");
    workspace().log().write(gui::Level::kDebug, "a detail");
    workspace().log().write(gui::Level::kInfo, "plain %s news");
    workspace().log().write(gui::Level::kError, "Ошибка of a bot");
    EXPECT_THAT(text_of("Log"), AllOf(Not(HasSubstr("a detail")), HasSubstr("plain %s news"), HasSubstr("Ошибка")));
    pick("Log/Level", "Everything");
    EXPECT_THAT(text_of("Log"), HasSubstr("a detail"));
    fill("Log/Search", "ошибка");
    EXPECT_THAT(text_of("Log"), AllOf(Not(HasSubstr("news")), HasSubstr("of a bot")));
}

}  // namespace
}  // namespace plyground::test
