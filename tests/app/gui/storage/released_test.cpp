#include <nlohmann/json.hpp>

#include "app/gui/workbench/layout.hpp"
#include "core/files/file_io.hpp"
#include "core/files/json_text.hpp"
#include "tests/app/gui/support/ui_test.hpp"

namespace plyground::test {
namespace {

namespace fs = std::filesystem;

/// Starts the window on what a release left in the user's folders.
class ReleasedWindow : public UiTest, public ::testing::WithParamInterface<const char*> {
protected:
    ReleasedWindow() {
        fs::copy(frozen("config"), config_folder(), fs::copy_options::recursive);
        fs::copy(frozen("state"), state_folder(), fs::copy_options::recursive);
    }

    static fs::path frozen(const fs::path& name) {
        return source_path("tests/released") / GetParam() / "window" / name;
    }

    /// The window has written `now` afresh, and it holds every value that `then` did.
    static void expect_all_kept(const fs::path& then, const fs::path& now) {
        const Json kept = parse_json(read_file(now)).flatten();
        const Json stored = parse_json(read_file(then)).flatten();
        EXPECT_NE(read_file(now), read_file(then));
        for (const auto& [key, value] : stored.items()) {
            const bool may_change = key.ends_with("/version") || key == "/zoom" || key == "/window/flipped";
            if (may_change || value.is_null()) continue;
            EXPECT_EQ(kept.value(key, Json()), value) << key << " of " << then.filename();
        }
    }
};

TEST_P(ReleasedWindow, ItsSettingsAndLayoutComeBack) {
    EXPECT_EQ(notices(), "");
    EXPECT_FLOAT_EQ(workspace().preferences().zoom, 1.2F);
    EXPECT_TRUE(workbench().layout().is_open("Review"));
    EXPECT_FALSE(workbench().layout().is_open("Log"));
    act("Zoom out");
    close_window();
    expect_all_kept(frozen("config/settings.json"), config_folder() / "settings.json");
}

TEST_P(ReleasedWindow, ItsBoardsComeBackWhole) {
    std::vector<fs::path> boards;
    for (const auto& board : workspace().sessions()) {
        const fs::path file = fs::path("autosave/1") / (board->game().name() + ".json");
        if (!fs::exists(frozen("state") / file)) continue;
        boards.push_back(file);
        EXPECT_EQ(board->flipped, parse_json(read_file(frozen("state") / file)).at("window").at("flipped"));
        board->flipped = !board->flipped;
    }
    close_window();
    ASSERT_FALSE(boards.empty());
    for (const fs::path& file : boards) expect_all_kept(frozen("state") / file, state_folder() / file);
}

INSTANTIATE_TEST_SUITE_P(Each, ReleasedWindow, ::testing::Values("016fff7"));

}  // namespace
}  // namespace plyground::test
