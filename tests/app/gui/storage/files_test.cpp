#include "app/gui/actions/files.hpp"

#include <thread>
#include "core/files/file_io.hpp"
#include "core/record/record_file.hpp"
#include "tests/app/gui/play/play_test.hpp"

namespace plyground::test {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

using FilesTest = PlayTest;

TEST_F(FilesTest, SaveAsksOnceForANameAndOpenBringsTheGameBack) {
    start("nim").play_typed("take1");
    press(ImGuiMod_Ctrl | ImGuiKey_S);
    answer_file_dialog("Save as", scratch / "моя игра");
    EXPECT_THAT(workbench().title(), StartsWith("моя игра.json"));
    session().play_typed("take2");
    EXPECT_THAT(workbench().title(), StartsWith("*моя"));
    press(ImGuiMod_Ctrl | ImGuiKey_S);
    settle();

    act("Redeal");
    EXPECT_EQ(session().file(), "");
    show(games.begin()->get()->name());
    press(ImGuiMod_Ctrl | ImGuiKey_O);
    settle();
    click("Open/**/моя игра.json");
    click("Open/Choose");
    settle();
    EXPECT_EQ(played(), "take1 take2");
    EXPECT_THAT(text_of("Nim"), HasSubstr("to move"));

    act("Redeal");
    menu("Game/Open recent");
    click("Menu_01/0");
    settle();
    EXPECT_EQ(played(), "take1 take2");
}

TEST_F(FilesTest, TheDialogWalksFoldersAndAsksBeforeReplacing) {
    make_folders(scratch / "deep");
    write_file_atomically(scratch / "deep/old.json", "precious");
    start("nim");
    act("Save as…");
    answer_file_dialog("Save as", scratch / "missing/new.json");
    EXPECT_THAT(text_of("Save as"), HasSubstr("There is no"));
    answer_file_dialog("Save as", scratch.path());
    click("Save as/**/deep\\/");
    settle();
    EXPECT_THAT(text_of("Save as"), HasSubstr("old.json"));
    answer_file_dialog("Save as", scratch / "deep/old");
    EXPECT_THAT(text_of("Save as"), HasSubstr("Replace it?"));
    EXPECT_EQ(read_file(scratch / "deep/old.json"), "precious");
    click("Save as/Replace");
    settle();
    EXPECT_EQ(load_record(scratch / "deep/old.json", games).game().name(), "nim");
}

TEST_F(FilesTest, TheDesktopsDialogHoldsNoFrameUpAndItsAnswerIsChecked) {
    write_file_atomically(scratch / "old.json", "precious");
    const auto desktop_answers = [&](const std::optional<std::string>& path) {
        workspace().desktop_dialog = [path](const auto& /*question*/, const auto& /*stop*/) { return path; };
        act("Save as…");
        settle();
    };
    desktop_answers("");
    EXPECT_TRUE(workspace().dialogs().empty());
    desktop_answers(std::nullopt);
    EXPECT_TRUE(exists("Save as/Name"));
    press(ImGuiKey_Escape);
    desktop_answers(scratch / "old");
    EXPECT_THAT(text_of("Save as"), HasSubstr("Replace it?")) << "the desktop didn't know of the extension";
    press(ImGuiKey_Escape);
    EXPECT_EQ(read_file(scratch / "old.json"), "precious");
    desktop_answers(scratch / "old.json");
    EXPECT_EQ(session().file(), scratch / "old.json");

    workspace().desktop_dialog = [](const auto& /*question*/, const std::stop_token& stop) {
        while (!stop.stop_requested()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
        return "";
    };
    act("Open…");
    EXPECT_THAT(text_of("Open"), HasSubstr("desktop's dialog"));
    press(ImGuiKey_Escape);
    settle();
}

TEST_F(FilesTest, ABadFileIsRefusedByNameAndTheBoardIsUntouched) {
    start("nim").play_typed("take1");
    const std::string good = record_to_text(record());
    const std::uint64_t revision = session().revision();
    write_file_atomically(scratch / "cut.json", good.substr(0, good.size() / 2));
    write_file_atomically(scratch / "empty.json", "");
    write_file_atomically(scratch / "illegal.pdn", "1. c3-c4 *");
    make_folders(scratch / "folder");
    for (const char* name : {"cut.json", "empty.json", "illegal.pdn", "folder", "missing.json"}) {
        gui::open_file(workspace(), scratch / name);
        settle();
        EXPECT_THAT(notices(), HasSubstr(name));
    }
    EXPECT_EQ(session().revision(), revision);
    EXPECT_TRUE(workspace().preferences().recent_files.empty());
}

TEST_F(FilesTest, AFailedSaveSaysWhyAndLeavesTheGameUnsaved) {
    start("nim");
    gui::save_file(workspace(), session(), "/dev/full");
    settle();
    EXPECT_THAT(notices(), HasSubstr("Can't save"));
    EXPECT_EQ(session().file(), "");
}

TEST_F(FilesTest, EveryGamesPositionIsCopiedAndPastedOntoItsOwnBoard) {
    for (const GamePtr& game : games) {
        const std::string position = start(game->name(), {}, {}, 7).position()->text();
        act(game->has_hidden_cards() ? "Copy with hidden cards" : "Copy position");
        start(game->name(), {}, {}, 8);
        show(game->name() == "nim" ? games.begin()->get()->name() : "nim");
        paste("\xEF\xBB\xBF" + std::string(ImGui::GetClipboardText()) + "\r\n");
        ASSERT_EQ(session().game().name(), game->name()) << notices();
        EXPECT_EQ(record().start()->text(), position);
    }
}

}  // namespace
}  // namespace plyground::test
