#pragma once

#include "app/gui/play/debugger.hpp"
#include "tests/app/gui/support/ui_test.hpp"
#include "tests/support/bots.hpp"
#include "tests/support/nim.hpp"

namespace plyground::test {

/// The window with Nim as one more game, and the gestures that playing and debugging take.
class PlayTest : public UiTest {
protected:
    PlayTest() { games.add(make_nim()); }

    gui::Debugger& debugger() { return gui::debugger_of(session()); }
    std::size_t ply() { return record().node(record().current()).ply; }

    std::string played() { return join(record().moves_to(record().current()), " "); }

    void play_each(std::string_view moves) {
        for (const std::string& move : split_moves(moves)) session().play_typed(move);
        frames(3);
    }

    void take_hint() {
        session().hints().ask();
        wait_until([&] { return session().hints().shown() != nullptr && !session().hints().running(); });
        frames(2);
    }

    void paste(const std::string& text) {
        ImGui::SetClipboardText(text.c_str());
        press(ImGuiMod_Ctrl | ImGuiKey_V);
        settle();
    }

    void answer_file_dialog(const std::string& title, const std::filesystem::path& path) {
        fill(title + "/Name", path);
        press(ImGuiKey_Enter);
        settle();
    }

    /// A new game that plays without delay, with these agents; an empty spec is a person.
    void seat(const std::string& game, const std::vector<std::string>& specs, const std::string& position = {}) {
        gui::Debugger& seating = gui::debugger_of(workspace().session_of(game));
        seating.settings.seconds_a_move = 0;
        // Only a test of lateness should depend on how busy the machine is.
        seating.settings.clock = false;
        for (Seat index = 0; index < std::ssize(specs); ++index) seating.assign(index, specs[index]);
        start(game, {}, position);
    }

    /// Types a bot's command into the Players panel.
    void attach_by_hand(Seat index, const std::string& spec) {
        show("Players");
        pick("Players/seats/seat " + std::to_string(index) + "/Agent", "Your own bot...");
        fill("$FOCUSED/Command", spec.substr(spec.find(':') + 1));
        press(ImGuiKey_Enter);
    }

    void add_breakpoint(const std::string& kind, const std::string& argument = {}) {
        show("Breakpoints");
        pick("Breakpoints/Kind", kind);
        if (!argument.empty()) fill("Breakpoints/Argument", argument);
        click("Breakpoints/Add");
    }

    void run_until_paused(ImGuiKeyChord key = ImGuiKey_F5) {
        press(key);
        wait_until([this] { return !debugger().running(); });
    }
};

}  // namespace plyground::test
