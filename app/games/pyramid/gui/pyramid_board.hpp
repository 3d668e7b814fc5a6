#pragma once

#include <memory>

#include "app/gui/boards/board.hpp"
#include "app/gui/boards/stage/cards.hpp"

namespace plyground::gui::boards {

[[nodiscard]] std::unique_ptr<Board> make_pyramid_board();
[[nodiscard]] std::unique_ptr<BoardEditor> make_pyramid_editor(const Position& position);

inline constexpr ImU32 kPyramidFelt = paint(0x17607a);
/// The size of the pyramid, in card widths.
inline constexpr ImVec2 kPyramidExtent{7.24F, 4 * kCardHeight};

/// A slot of the pyramid whose top is at `apex`. Only the upper half of a covered card shows.
[[nodiscard]] FanPlace pyramid_place(ImVec2 apex, float card_width, int slot, bool covered);

}  // namespace plyground::gui::boards
