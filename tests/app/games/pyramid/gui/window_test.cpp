// The general panels and actions, with this game on the board.

#include <imgui_te_context.h>
#include "tests/app/gui/play/play_test.hpp"

namespace plyground::test {
namespace {

using PyramidWindow = PlayTest;

TEST_F(PyramidWindow, ALetterStraightAfterMIsNoShortcut) {
    start("pyramid");
    drive([](ImGuiTestContext& context) {
        context.KeyDown(ImGuiKey_M);
        context.KeyDown(ImGuiKey_D);
        context.KeyDown(ImGuiKey_E);
    });
    frames(3);
    EXPECT_TRUE(ImGui::GetIO().WantTextInput);
    EXPECT_EQ(ply(), 0);
    EXPECT_FALSE(session().editing);
}

TEST_F(PyramidWindow, TheWindowStartsWithAWinnablePyramid) {
    show("Pyramid");
    EXPECT_TRUE(session().position()->options().flag("winnable"));
    EXPECT_TRUE(record().undo_stack().empty());
}

}  // namespace
}  // namespace plyground::test
