#include "app/gui/panels/history_rows.hpp"
#include "tests/app/gui/play/play_test.hpp"
#include "tests/support/nim.hpp"

namespace plyground::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

using InspectorsTest = PlayTest;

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

TEST_F(InspectorsTest, OnlyTheBoardInFocusIsAnalysed) {
    gui::Session& nim = start("nim", {{"sticks", "1000"}});
    act("Think until stopped");
    EXPECT_TRUE(nim.hints().running());
    show(games.begin()->get()->name());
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
