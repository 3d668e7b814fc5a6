#pragma once

#include "app/gui/play/debugger.hpp"
#include "tests/app/gui/support/ui_test.hpp"
#include "tests/support/bots.hpp"
#include "tests/support/nim.hpp"

namespace plyground::test {

/// The window with Nim as a sixth game, and the gestures that debugging takes.
class PlayTest : public UiTest {
protected:
    PlayTest() { games.add(make_nim()); }

    gui::Debugger& debugger() { return gui::debugger_of(session()); }
    std::size_t ply() { return record().node(record().current()).ply; }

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
