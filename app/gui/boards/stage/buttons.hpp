#pragma once

#include <functional>
#include <span>
#include <string>

#include "app/gui/boards/stage/stage.hpp"

namespace plyground::gui::boards {

struct Button {
    /// Also its ID.
    std::string label;
    std::string tooltip;
    ImGuiKey key = ImGuiKey_None;
    /// One that is not live is dimmed, but can still be pressed, so that it can say why not.
    bool live = true;
    bool primary = false;
    /// The tool or setting in use.
    bool on = false;
    bool hinted = false;
    /// Draws a picture of the given height before the label.
    std::function<void(ImVec2 centre, float height)> picture;
    std::function<void()> press;
};

/// A button's height, in line heights.
inline constexpr float kButtonHeight = 2.1F;

void draw_button(const Stage& stage, Box box, const Button& button);

/// Side by side, squeezed if they must be. `side` is 0 for the left of the strip, 0.5 the middle and 1 the right.
/// Returns the box that they take.
Box draw_button_row(const Stage& stage, Box strip, std::span<const Button> buttons, float side = 0.5F);

/// One under another from the top of the box, squeezed if they must be.
void draw_button_column(const Stage& stage, Box box, std::span<const Button> buttons);

/// An editor's tools over its commands: a column in a panel beside the board, and two rows in one beneath it.
void draw_toolbox(const Stage& stage, const BoardAndPanel& layout, std::span<const Button> tools,
                  std::span<const Button> commands);

[[nodiscard]] Button restart_button(BoardAction& action);
[[nodiscard]] Button redeal_button(BoardAction& action);
/// A button that plays the move spelled `move`, and is live when that is legal.
[[nodiscard]] Button move_button(const Scene& scene, Button button, const std::string& move, BoardAction& action);

}  // namespace plyground::gui::boards
