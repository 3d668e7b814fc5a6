#pragma once

#include <memory>
#include <string>

#include "app/gui/boards/board.hpp"
#include "app/gui/session/workspace.hpp"

namespace plyground::gui {

/// Edit mode: a board's editor under a bar that checks the draft as it changes, and applies or drops it.
class EditorFrame {
public:
    /// With no editor, the position is edited as text.
    EditorFrame(std::unique_ptr<BoardEditor> editor, const Position& position);

    void draw(Workspace& workspace, Session& session);

private:
    void check(const Session& session);
    void draw_bar(Workspace& workspace, Session& session);

    std::unique_ptr<BoardEditor> editor_;
    std::string text_;
    Settings settings_;
    /// One of these two is set: what the draft reads as, or why it is impossible.
    PositionPtr possible_;
    std::string problem_;
};

}  // namespace plyground::gui
