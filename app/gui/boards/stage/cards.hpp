#pragma once

#include <span>
#include <vector>

#include "app/gui/boards/drawing/card_art.hpp"
#include "app/gui/boards/drawing/marks.hpp"
#include "app/gui/boards/stage/stage.hpp"

namespace plyground::gui::boards {

/// A card where the position has it.
struct LaidCard {
    /// Stays the same while the card goes from place to place. It is also the key of the card's Spot.
    int key = 0;
    Card card;
    Pose pose;
    Marks marks;
    /// How much it is darkened, from 0 to 1.
    float dimming = 0;
    /// The players can't see it, but the viewer can.
    bool veiled = false;
    /// Deep in a pile, so that it shows only while it moves.
    bool buried = false;
    std::optional<Entrance> entrance;
};

/// Draws cards, the first lowest, each on its way to its place. Those in flight or carried ride above the rest.
void draw_cards(const Stage& stage, std::span<const LaidCard> cards);

/// The card at `height` in a pile of `count`, from 0 at the bottom. A pile is thicker the more it holds.
[[nodiscard]] LaidCard piled_card(Card card, Pose base, int height, int count);

struct FanPlace {
    Box card;
    /// The part that no later card covers.
    Box showing;
};

/// Overlapping places for cards that are at most `widest` wide, in as many rows as it takes to keep their indices in
/// sight. `side` is 0 to start at the left of the box, and 0.5 to centre them.
[[nodiscard]] std::vector<FanPlace> fan_out(Box box, int count, float widest, float side = 0.5F, int most_rows = 4);

[[nodiscard]] inline Pose pose_of(Box card, float face = 1) { return {card.centre(), card.width(), face}; }

/// `10♥ J♠`.
template <class Cards>
[[nodiscard]] std::string card_labels(const Cards& cards) {
    std::string labels;
    for (const Card card : cards) labels += (labels.empty() ? "" : " ") + card_label(card);
    return labels;
}

}  // namespace plyground::gui::boards
