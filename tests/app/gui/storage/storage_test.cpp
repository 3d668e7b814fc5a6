#include <imgui_internal.h>

#include "app/gui/storage/autosave_slot.hpp"
#include "app/gui/workbench/layout.hpp"
#include "core/files/file_io.hpp"
#include "core/record/record_file.hpp"
#include "examples/cpp/connect_four.hpp"
#include "tests/app/gui/support/ui_test.hpp"
#include "tests/support/nim.hpp"

namespace plyground::test {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

class StorageTest : public UiTest {
protected:
    StorageTest() { games.add(make_nim()); }

    [[nodiscard]] std::filesystem::path autosave(const std::string& name, int slot = 1) const {
        return state_folder() / "autosave" / std::to_string(slot) / name;
    }

    static std::string replaced(std::string text, const std::string& from, const std::string& to) {
        return text.replace(text.find(from), from.size(), to);
    }
};

TEST_F(StorageTest, EverythingComesBackOnTheNextStart) {
    games.add(make_game<example::ConnectFour>());
    start("nim").play_typed("take1");
    start("connect4").play_typed("c d");
    session().edit(gui::Change::kAnnotated, [](Record& game) { game.set_comment(game.current(), "Жертва"); });
    act("Back");
    act("Flip the board");
    act("Dark theme");
    act("Layout for playing");
    const std::string saved = record_to_text(record());
    const std::string nim = workspace().session_of("nim").position()->text();
    close_window();

    EXPECT_EQ(notices(), "");
    EXPECT_EQ(record_to_text(record()), saved);
    EXPECT_EQ(workspace().session_of("nim").position()->text(), nim);
    EXPECT_TRUE(session().flipped);
    EXPECT_FALSE(workspace().theme().dark);
    EXPECT_FALSE(workbench().layout().is_open("Log"));
    EXPECT_THAT(text_of("Connect Four"), HasSubstr("to move"));
}

TEST_F(StorageTest, AChangeIsWrittenWithinTwoSeconds) {
    start("nim");
    settle();
    session().play_typed("take1");
    frames(60);
    settle();
    EXPECT_EQ(load_record(autosave("nim.json"), games).position()->text(), session().position()->text());
}

TEST_F(StorageTest, ASecondWindowKeepsItsWorkApart) {
    start("nim").play_typed("take1");
    close_window();
    const std::string first = read_file(autosave("nim.json"));
    gui::AutosaveSlot first_window;
    first_window.claim(state_folder() / "autosave");

    start("nim").play_typed("take2");
    close_window();
    EXPECT_EQ(read_file(autosave("nim.json")), first);
    EXPECT_THAT(read_file(autosave("nim.json", 2)), HasSubstr("take2"));
}

TEST_F(StorageTest, ADamagedFileIsSetAsideAndTheRestComesBack) {
    games.add(make_game<example::ConnectFour>());
    start("connect4");
    start("nim").play_typed("take1");
    act("Zoom in");
    act("Layout for playing");
    const std::string nim = session().position()->text();
    close_window();
    const std::filesystem::path layout = config_folder() / "imgui.ini";
    const std::filesystem::path settings = config_folder() / "settings.json";
    const std::string good_layout = read_file(layout);
    const std::vector<std::pair<std::filesystem::path, std::string>> damages{
        {autosave("connect4.json"), read_file(autosave("connect4.json")).substr(0, 60)},
        {autosave("connect4.json"), read_file(autosave("nim.json"))},
        {autosave("panels.state.json"), "[]"},
        {settings, replaced(read_file(settings), "true", "\"yes\"")},
        {layout, good_layout.substr(0, good_layout.size() / 2)},
        {layout, replaced(good_layout, "Version=1", "Version=2")},
        {layout, replaced(good_layout, "Parent=0x504C5947", "Parent=0x00000999")}};
    for (const auto& [path, bytes] : damages) {
        write_file_atomically(path, bytes);
        EXPECT_THAT(notices(), AllOf(HasSubstr(path.filename().string()), HasSubstr("set aside")));
        EXPECT_EQ(workspace().session_of("nim").position()->text(), nim);
        close_window();
    }
    EXPECT_EQ(read_file(autosave("connect4.json.damaged-1")), damages[0].second);
    EXPECT_EQ(read_file(config_folder() / "imgui.ini.damaged-3"), damages[6].second);
}

TEST_F(StorageTest, AFailingAutosaveIsReportedAndTriedAgain) {
    start("nim");
    frames(40);
    settle();
    std::filesystem::remove(autosave("nim.json"));
    std::filesystem::create_directory(autosave("nim.json"));
    session().play_typed("take1");
    wait_until([&] { return notices().find("The autosave failed") != std::string::npos; });
    std::filesystem::remove(autosave("nim.json"));
    wait_until([&] { return notices().find("works again") != std::string::npos; });
    EXPECT_THAT(read_file(autosave("nim.json")), HasSubstr("take1"));
}

TEST_F(StorageTest, AWindowThatIsNewSinceTheLayoutWasSavedDocksWithItsKind) {
    act("Layout for analysing");
    close_window();
    const std::filesystem::path layout = config_folder() / "imgui.ini";
    write_file_atomically(
        layout, replaced(replaced(read_file(layout), "[Window][State]", "[Window][Gone]"), "Open=State", "Open=Gone"));
    games.add(make_game<example::ConnectFour>());
    frames(3);
    EXPECT_EQ(ImGui::FindWindowByName("Connect Four")->DockId, ImGui::FindWindowByName("Nim")->DockId);
    EXPECT_NE(ImGui::FindWindowByName("State")->DockId, 0);
    EXPECT_NE(ImGui::FindWindowByName("State")->DockId, ImGui::FindWindowByName("Nim")->DockId);
}

TEST_F(StorageTest, TheLogIsKeptInAFile) {
    workspace().notify(gui::Level::kWarning, "Something to remember");
    EXPECT_THAT(read_file(state_folder() / "plyground.log"), HasSubstr("warning: Something to remember"));
}

}  // namespace
}  // namespace plyground::test
