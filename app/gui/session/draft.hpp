#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "app/gui/boards/board.hpp"
#include "core/game/json.hpp"

namespace plyground::gui {

/// A position that is being edited: its editor, what it reads as, and its own undo and redo.
class Draft {
public:
    /// Where it gives null, the position is edited as text.
    using MakeEditor = std::function<std::unique_ptr<BoardEditor>(const Position&)>;

    /// `seed` deals what the draft leaves open.
    Draft(MakeEditor make_editor, PositionPtr position, std::uint64_t seed);
    /// From what to_json() gave. Throws for anything else.
    Draft(MakeEditor make_editor, const Game& game, const Json& stored);
    [[nodiscard]] Json to_json() const;

    /// Draws the editor. A whole gesture, such as a sweep of the mouse, makes one step.
    void draw(const Theme& theme);

    [[nodiscard]] const BoardEditor& editor() const { return *editor_; }
    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    /// One of these two is set: what the draft reads as, or why it is impossible.
    [[nodiscard]] const PositionPtr& position() const { return position_; }
    [[nodiscard]] const std::string& problem() const { return problem_; }
    /// Whether it holds any work.
    [[nodiscard]] bool changed() const { return restored_ || steps_.size() > 1; }

    [[nodiscard]] bool can_undo() const { return current_ > 0; }
    [[nodiscard]] bool can_redo() const { return current_ + 1 < steps_.size(); }
    void undo() { go_to(current_ - 1); }
    void redo() { go_to(current_ + 1); }
    /// Goes on from another position, as a step.
    void replace(PositionPtr position);

private:
    struct Step {
        /// The position that the editor was made for.
        PositionPtr base;
        std::string state;
    };

    void add_step(PositionPtr base);
    void go_to(std::size_t step);
    /// Reads the editor again, if it has changed.
    void check(const Game& game);

    MakeEditor make_editor_;
    std::uint64_t seed_;
    std::unique_ptr<BoardEditor> editor_;
    std::vector<Step> steps_;
    std::size_t current_ = 0;
    bool restored_ = false;

    /// The editor's state when it was last read.
    std::string state_;
    PositionPtr position_;
    std::string problem_;
};

}  // namespace plyground::gui
