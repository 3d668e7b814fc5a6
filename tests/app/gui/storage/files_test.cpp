#include "app/gui/actions/files.hpp"

#include <thread>
#include "core/files/file_io.hpp"
#include "core/record/record_file.hpp"
#include "tests/app/gui/support/ui_test.hpp"

namespace plyground::test {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

constexpr const char* kThreeGames = R"([White "Иванов"] [Black "Smith"] 1. c3-d4 f6-e5 *
[White "Petrov"] [Black "Broken"] 1. c3-c4 *
[White "Sokolov"] [Black "Jones"] 1. a3-b4 {a comment} b6-a5 *
)";

class FilesTest : public UiTest {
protected:
    void answer(const std::string& dialog, const std::string& path) {
        fill(dialog + "/Name", path);
        press(ImGuiKey_Enter);
        settle();
    }
    void paste(const std::string& text) {
        ImGui::SetClipboardText(text.c_str());
        press(ImGuiMod_Ctrl | ImGuiKey_V);
        settle();
    }
    std::string played() { return join(record().moves_to(record().current()), " "); }
};

TEST_F(FilesTest, SaveAsksOnceForANameAndOpenBringsTheGameBack) {
    start("pegs").play_typed("e3-e5");
    press(ImGuiMod_Ctrl | ImGuiKey_S);
    answer("Save as", scratch / "моя игра");
    EXPECT_THAT(workbench().title(), StartsWith("моя игра.json"));
    session().play_typed("e6-e4");
    EXPECT_THAT(workbench().title(), StartsWith("*моя"));
    press(ImGuiMod_Ctrl | ImGuiKey_S);
    settle();

    act("Redeal");
    EXPECT_EQ(session().file(), "");
    show("Checkers");
    press(ImGuiMod_Ctrl | ImGuiKey_O);
    settle();
    click("Open/**/моя игра.json");
    click("Open/Choose");
    settle();
    EXPECT_EQ(played(), "e3-e5 e6-e4");
    EXPECT_THAT(text_of("Pegs"), HasSubstr("Your move"));

    act("Redeal");
    menu("Game/Open recent");
    click("Menu_01/0");
    settle();
    EXPECT_EQ(played(), "e3-e5 e6-e4");
}

TEST_F(FilesTest, TheDialogWalksFoldersAndAsksBeforeReplacing) {
    make_folders(scratch / "deep");
    write_file_atomically(scratch / "deep/old.json", "precious");
    start("pegs");
    act("Save as…");
    answer("Save as", scratch / "missing/new.json");
    EXPECT_THAT(text_of("Save as"), HasSubstr("There is no"));
    answer("Save as", scratch.path());
    click("Save as/**/deep\\/");
    settle();
    EXPECT_THAT(text_of("Save as"), HasSubstr("old.json"));
    answer("Save as", scratch / "deep/old");
    EXPECT_THAT(text_of("Save as"), HasSubstr("Replace it?"));
    EXPECT_EQ(read_file(scratch / "deep/old.json"), "precious");
    click("Save as/Replace");
    settle();
    EXPECT_EQ(load_record(scratch / "deep/old.json", games).game().name(), "pegs");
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
    start("checkers").play_typed("c3-d4");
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
    start("pegs");
    gui::save_file(workspace(), session(), "/dev/full");
    settle();
    EXPECT_THAT(notices(), HasSubstr("Can't save"));
    EXPECT_EQ(session().file(), "");
}

TEST_F(FilesTest, AFileOfManyGamesIsAListToSearch) {
    write_file_atomically(scratch / "three.pdn", kThreeGames);
    gui::open_file(workspace(), scratch / "three.pdn");
    settle();
    EXPECT_THAT(text_of("Choose a game"), AllOf(HasSubstr("3 of 3 games"), HasSubstr("1 bad"), HasSubstr("Иванов")));
    double_click("Choose a game/**/game 2");
    EXPECT_THAT(text_of("Choose a game"), HasSubstr("\"c3-c4\" is illegal"));
    fill("Choose a game/Search players, events, dates and results", "jones");
    settle();
    EXPECT_THAT(text_of("Choose a game"), Not(HasSubstr("Smith")));
    press(ImGuiKey_Enter);
    settle();
    EXPECT_EQ(played(), "a3-b4 b6-a5");
    EXPECT_EQ(session().file(), "") << "Save must not write one game over three";

    press(ImGuiMod_Ctrl | ImGuiKey_L);
    settle();
    EXPECT_THAT(text_of("Choose a game"), HasSubstr("1 of 3 games"));
}

TEST_F(FilesTest, PdnIsCopiedPastedAndSaved) {
    start("checkers").play_typed("c3-d4 f6-e5");
    menu("Edit/Copy as PDN");
    const std::string pdn = ImGui::GetClipboardText();
    start("checkers");
    show("Pegs");
    paste(pdn);
    EXPECT_EQ(played(), "c3-d4 f6-e5");
    act("Save as…");
    answer("Save as", scratch / "game.pdn");
    EXPECT_THAT(read_file(scratch / "game.pdn"), HasSubstr("1. c3-d4 f6-e5"));
}

TEST_F(FilesTest, EveryGamesPositionIsCopiedAndPastedOntoItsOwnBoard) {
    for (const GamePtr& game : games) {
        const std::string position = start(game->name(), {}, {}, 7).position()->text();
        act(game->has_hidden_cards() ? "Copy with hidden cards" : "Copy position");
        start(game->name(), {}, {}, 8);
        show(game->name() == "pegs" ? "Checkers" : "Pegs");
        paste("\xEF\xBB\xBF" + std::string(ImGui::GetClipboardText()) + "\r\n");
        ASSERT_EQ(session().game().name(), game->name()) << notices();
        EXPECT_EQ(record().start()->text(), position);
    }
}

TEST_F(FilesTest, PastedMovesArePlayedAndNonsenseIsRefused) {
    start("checkers");
    paste("W:Wa1,a1:Bb8");
    EXPECT_THAT(notices(), AllOf(HasSubstr("impossible position"), HasSubstr("a1")));
    paste("c3-d4 f6-f5");
    EXPECT_THAT(notices(), HasSubstr("move 2"));
    EXPECT_TRUE(record().undo_stack().empty());
    paste("c3-d4 f6-e5");
    act("Copy as command");
    EXPECT_THAT(ImGui::GetClipboardText(), HasSubstr("checkers --moves 'c3-d4 f6-e5'"));
}

}  // namespace
}  // namespace plyground::test
