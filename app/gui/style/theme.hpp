#pragma once

#include <imgui.h>

namespace plyground::gui {

/// Each has Cyrillic, the four suits and the icons merged in. Push one at any size.
struct Fonts {
    ImFont* text = nullptr;
    ImFont* strong = nullptr;
    ImFont* mono = nullptr;
};

/// The colours that carry a meaning, beyond those in ImGui's style. None is ever the only sign of its meaning.
struct Theme {
    bool dark = true;
    Fonts fonts;
    ImU32 text = IM_COL32(226, 229, 235, 255);
    ImU32 muted = IM_COL32(143, 150, 164, 255);
    /// Panels, and what lies on them.
    ImU32 surface = IM_COL32(27, 30, 37, 255);
    ImU32 raised = IM_COL32(39, 43, 53, 255);
    /// Selection and hints.
    ImU32 accent = IM_COL32(92, 160, 255, 255);
    ImU32 good = IM_COL32(82, 200, 130, 255);
    ImU32 bad = IM_COL32(240, 100, 100, 255);
    /// Changes, the last move, and anything that saw hidden cards.
    ImU32 notice = IM_COL32(240, 190, 85, 255);
};

/// Adds the built-in fonts to the current ImGui context.
[[nodiscard]] Fonts load_fonts();

[[nodiscard]] Theme make_theme(bool dark, const Fonts& fonts);

/// Replaces the styles of ImGui and ImPlot. `scale` is the zoom times the screen's density. Call it between frames.
void apply_theme(const Theme& theme, float scale);

}  // namespace plyground::gui
