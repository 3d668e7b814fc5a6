#pragma once

#include <functional>
#include <string>

#include "app/gui/boards/drawing/colours.hpp"
#include "tests/app/gui/support/ui_test.hpp"

namespace plyground::test {

namespace palette = gui::boards::palette;

/// Works the board of the game that was opened last, with a person in every seat.
class BoardTest : public UiTest {
protected:
    void open(const std::string& game, const Settings& settings = {}, const std::string& position = {},
              std::uint64_t seed = 0);

    /// Clicks items of the board in turn. Commas part their IDs.
    void tap(const std::string& items, ImGuiMouseButton button = ImGuiMouseButton_Left);
    void double_tap(const std::string& item);
    void carry(const std::string& from, const std::string& to);
    void keys(std::initializer_list<ImGuiKeyChord> chords);
    [[nodiscard]] bool has(const std::string& item) { return exists(title_ + '/' + item); }

    struct Pointer {
        ImVec2 place;
        bool is_hand = false;
    };
    /// The mouse, once it is over an item of the board.
    Pointer point_at(const std::string& item);

    [[nodiscard]] const Position& position() { return *session().position(); }
    /// The moves from the start, with spaces between them.
    [[nodiscard]] std::string played();
    [[nodiscard]] std::string board_text() { return text_of(title_); }
    /// Whether the latest frame has this colour anywhere, at any opacity.
    [[nodiscard]] bool shows(ImU32 colour);

    using Gestures = std::function<void(const std::string& move)>;
    /// Plays the line with the mouse, and checks that each gesture made exactly its move.
    void play_line(const std::vector<std::string>& line, const Gestures& gestures);
    /// From the end of a game: undoes, redoes, opens a variation, and plays the hint there.
    void undo_redo_branch_and_take_a_hint(const Gestures& gestures);
    /// Both are for tap() in the editor. The first leaves a possible draft, and the second an impossible one.
    void undo_copy_paste_and_keep_a_draft(const std::string& edits, const std::string& spoiling);

private:
    std::string title_;
};

}  // namespace plyground::test
