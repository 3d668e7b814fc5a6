#pragma once

#include <array>
#include <optional>

#include "app/gui/style/theme.hpp"
#include "core/games/durak/view.hpp"

namespace plyground::gui {

/// What one seat believes about every card.
struct DeckBeliefs {
    CardSet deck;
    int seats = 0;
    Seat believer = 0;
    /// By Card::index().
    std::array<durak::Whereabouts, kDeckSize> chances{};
    /// Only for someone who may see all cards.
    std::optional<durak::State> truth;
    /// They are not the viewer's own.
    bool reveal = false;
};

/// A seat's hand by its number, the talon, or all other hands together.
using Holder = int;
inline constexpr Holder kTalonHolder = durak::kMostSeats;
inline constexpr Holder kOtherHands = -1;

[[nodiscard]] ImU32 holder_colour(Holder holder);

/// Fills the rest of the window, with the chances of `shown` as numbers. Returns the card under the mouse.
std::optional<Card> draw_deck_grid(const Theme& theme, const DeckBeliefs& beliefs, Holder shown);

}  // namespace plyground::gui
