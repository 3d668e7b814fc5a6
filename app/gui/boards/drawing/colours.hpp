#pragma once

#include <imgui.h>

namespace plyground::gui::boards {

/// From 0xRRGGBB.
[[nodiscard]] constexpr ImU32 paint(unsigned hex, float opacity = 1) {
    return IM_COL32((hex >> 16) & 255, (hex >> 8) & 255, hex & 255, static_cast<int>(opacity * 255));
}

[[nodiscard]] constexpr ImU32 shade(float opacity) { return paint(0x000000, opacity); }
[[nodiscard]] constexpr ImU32 shine(float opacity) { return paint(0xffffff, opacity); }

[[nodiscard]] constexpr ImU32 thinned(ImU32 colour, float opacity) {
    const auto alpha = static_cast<ImU32>(static_cast<float>(colour >> IM_COL32_A_SHIFT) * opacity);
    return (colour & ~IM_COL32_A_MASK) | (alpha << IM_COL32_A_SHIFT);
}

/// `share` runs from 0 to 1.
[[nodiscard]] constexpr ImU32 blended(ImU32 from, ImU32 to, float share) {
    ImU32 mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const auto start = static_cast<float>((from >> shift) & 255);
        const auto end = static_cast<float>((to >> shift) & 255);
        mixed |= static_cast<ImU32>(start + ((end - start) * share)) << shift;
    }
    return mixed;
}

/// What is drawn on felt, wood and cards. Those look alike in both themes, so these don't follow the theme.
namespace palette {

inline constexpr ImU32 kPaper = paint(0xfdfbf5);
inline constexpr ImU32 kInk = paint(0x1b1d26);
inline constexpr ImU32 kRedInk = paint(0xc81e32);
inline constexpr ImU32 kGold = paint(0xe8b84a);
inline constexpr ImU32 kChalk = paint(0xf3f1e7);

inline constexpr ImU32 kChosen = paint(0xffd84d);
inline constexpr ImU32 kHint = paint(0x3d9bff);
inline constexpr ImU32 kLastMove = paint(0xffb02e);
inline constexpr ImU32 kLit = paint(0xc879ff);
inline constexpr ImU32 kQuiet = paint(0x4cd97b);
inline constexpr ImU32 kCapture = paint(0xff4b47);

}  // namespace palette
}  // namespace plyground::gui::boards
