#pragma once

#include <string>

#include "app/gui/session/workspace.hpp"

namespace plyground::gui {

/// A strip across the top of a board's window, for one line of widgets. When it ends, the cursor is below it.
class BoardBar {
public:
    explicit BoardBar(ImU32 colour);
    ~BoardBar();
    BoardBar(const BoardBar&) = delete;
    BoardBar& operator=(const BoardBar&) = delete;

    /// From the cursor to the right margin.
    [[nodiscard]] float room() const;
    /// Continues the line with widgets of this width at the right margin.
    void right_align(float width) const;

private:
    ImVec2 corner_;
    ImVec2 size_;
};

/// Whose turn it is or how the game ended, a refusal, the badge, the field for a typed move and the game's menu.
class StatusLine {
public:
    void draw(Workspace& workspace, Session& session);

    [[nodiscard]] bool has_keyboard() const { return field_active_; }

private:
    void draw_move_field(Workspace& workspace, Session& session, float width);

    std::string typed_;
    bool focusing_ = false;
    bool field_active_ = false;
};

}  // namespace plyground::gui
