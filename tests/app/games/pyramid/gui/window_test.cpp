// The general panels and actions, with this game on the board.

#include <imgui_te_context.h>

#include "tests/app/gui/arena/arena_test.hpp"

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

constexpr const char* kPyramidEnding =
    "4c 2c Kh 2s Ts 5c .. Qd .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. stock=Qs,Ac,Ks,2d "
    "waste=Ad,Js,8c,3s,Jc,9c,8d,6c,7c,Jd,5d recycles=0";

using PyramidArena = ArenaUi;

TEST_F(PyramidArena, TheWorstMoveOfAMatchIsThePlantedOne) { find_a_planted_bug("pyramid", {}, kPyramidEnding, 2); }

}  // namespace
}  // namespace plyground::test
