#include <imgui_internal.h>
#include <imgui_te_context.h>

#include <array>

#include "core/record/record_file.hpp"
#include "tests/app/gui/support/ui_test.hpp"

namespace plyground::test {
namespace {

/// Random clicks, drags and keys over the whole window while searches run. ImGui's assertions are on.
class MonkeyTest : public UiTest, public ::testing::WithParamInterface<int> {
public:
    // What it types may be taken for the name of a file.
    MonkeyTest() { std::filesystem::current_path(scratch.path()); }
    ~MonkeyTest() override {
        std::error_code ignored;
        std::filesystem::current_path(first_folder_, ignored);
    }

protected:
    template <class Items>
    auto any_of(const Items& items) {
        return items[rng_.below(items.size())];
    }

    /// In any window, and usually in the top popup while there is one.
    ImVec2 any_point(ImGuiTestContext& context) {
        std::vector<ImGuiWindow*> windows;
        for (ImGuiWindow* window : context.UiContext->Windows) {
            if (window->WasActive && !window->Hidden && window->Size.x >= 1 && window->Size.y >= 1)
                windows.push_back(window);
        }
        const bool in_popup = !context.UiContext->OpenPopupStack.empty() && rng_.below(4) > 0;
        ImGuiWindow* popup = in_popup ? context.UiContext->OpenPopupStack.back().Window : nullptr;
        const ImRect area = (popup != nullptr ? popup : any_of(windows))->Rect();
        const auto between = [&](float least, float most) { return least + (most - least) * rng_.below(1000) / 1000; };
        return ImClamp({between(area.Min.x, area.Max.x), between(area.Min.y, area.Max.y)}, {1, 1},
                       screen - ImVec2(2, 2));
    }

    void gesture(ImGuiTestContext& context) {
        static constexpr std::array kTexts{"%s%n",  "##", "Дурак", "-1", "c3-d4", "draw", "99999999999999999999",
                                           "hit 6h"};
        static constexpr std::array kKeys{ImGuiKey_Tab,    ImGuiKey_Space,  ImGuiKey_Enter,
                                          ImGuiKey_Escape, ImGuiKey_Delete, ImGuiKey_D};
        const std::uint64_t kind = rng_.below(20);
        if (kind < 10) {
            context.MouseTeleportToPos(any_point(context));
            context.MouseClick(kind == 0 ? ImGuiMouseButton_Right : ImGuiMouseButton_Left);
        } else if (kind < 12) {
            context.MouseTeleportToPos(any_point(context));
            context.MouseDown();
            context.MouseTeleportToPos(any_point(context));
            context.MouseUp();
        } else if (kind < 13) {
            context.KeyChars(any_of(kTexts));
        } else if (kind < 16) {
            context.KeyPress(any_of(kKeys));
        } else if (const gui::Action action = any_of(workspace().actions()); !action.keys.empty()) {
            context.KeyPress(action.keys.front());
        }
    }

    /// What clicks alone would seldom reach.
    void nudge() {
        if (!workspace().dialogs().empty()) return;
        const std::vector<Move> moves = session().position()->moves();
        if (!moves.empty() && session().accepts_moves()) session().play(any_of(moves));
        if (rng_.below(3) == 0) workspace().run(any_of(workspace().actions()));
    }

    /// Through one, it could write to any folder.
    void close_file_dialogs() {
        frames(2);
        // NOLINTNEXTLINE(modernize-loop-convert): looking for an item draws frames, which may change the list.
        for (std::size_t index = 0; index < workspace().dialogs().size(); ++index) {
            if (exists(workspace().dialogs()[index]->title() + "/Name")) workspace().dialogs()[index]->close();
        }
        frames();
    }

private:
    std::filesystem::path first_folder_ = std::filesystem::current_path();
    Rng rng_{static_cast<std::uint64_t>(GetParam())};
};

TEST_P(MonkeyTest, RandomInputBreaksNothing) {
    constexpr int kGestures = 100;
    workspace().preferences().live_hints = workspace().preferences().animate = true;
    workspace().preferences().memory_mb = 64;
    show(workspace().sessions()[GetParam() % games.size()]->game().name());
    for (int step = 0; step < kGestures; ++step) {
        drive([&](ImGuiTestContext& context) { gesture(context); });
        if (step % 4 == 0) nudge();
        close_file_dialogs();
    }

    for (const auto& played : workspace().sessions()) {
        const std::string text = record_to_text(played->record());
        EXPECT_EQ(record_to_text(record_from_text(text, games)), text);
    }
    close_window();
    EXPECT_THAT(notices(), ::testing::Not(::testing::HasSubstr("could not be read"))) << "all that it saved reads back";
}

INSTANTIATE_TEST_SUITE_P(Seeds, MonkeyTest, ::testing::Range(0, 5));

}  // namespace
}  // namespace plyground::test
