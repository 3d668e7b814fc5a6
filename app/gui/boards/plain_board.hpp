#pragma once

#include "app/gui/boards/board.hpp"

namespace plyground::gui {

/// The board of a game that has no drawn one: its diagram or its fields, and a button for each move.
class PlainBoard final : public Board {
public:
    BoardAction draw(const Scene& scene) override;
};

}  // namespace plyground::gui
