#include "tests/app/gui/support/ui_test.hpp"
#include "tests/support/nim.hpp"

namespace plyground::test {
namespace {

using ::testing::HasSubstr;

class WorkbenchTest : public UiTest {};

TEST_F(WorkbenchTest, ASixthGamePlaysFromTheMovesPanel) {
    games.add(make_nim());
    start("nim", {{"sticks", "4"}});
    show("Moves");
    click("Moves/take3");
    EXPECT_THAT(text_of("Nim"), HasSubstr("Seat 1 to move"));
    click("Moves/take1");
    EXPECT_THAT(text_of("Nim"), HasSubstr("Seat 1 wins."));
    menu("Edit/Undo");
    EXPECT_EQ(session().position()->text(), "1 1");
    press(ImGuiMod_Ctrl | ImGuiKey_N);
    fill("New game/**/sticks", "7");
    click("New game/Start");
    wait_until([&] { return session().position()->text() == "7 0"; });
}

}  // namespace
}  // namespace plyground::test
