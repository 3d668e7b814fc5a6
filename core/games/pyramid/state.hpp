#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "core/cards/card_set.hpp"
#include "core/game/static_vector.hpp"

namespace plyground::pyramid {

inline constexpr int kRows = 7;
/// Slots are numbered row by row from the apex, left to right.
inline constexpr int kSlots = kRows * (kRows + 1) / 2;
/// The stock and the waste together are the pack.
inline constexpr int kPackSize = kDeckSize - kSlots;
inline constexpr int kPairTotal = 13;

/// Bit n stands for slot n.
using SlotMask = std::uint32_t;
inline constexpr SlotMask kAllSlots = (SlotMask{1} << kSlots) - 1;

/// Rows count from 0 at the apex, and row r has columns 0 to r.
[[nodiscard]] constexpr int slot_at(int row, int column) { return (row * (row + 1) / 2) + column; }

[[nodiscard]] constexpr int row_of(int slot) {
    int row = 0;
    while (slot_at(row + 1, 0) <= slot) ++row;
    return row;
}

/// The two slots that lie on a slot; none in the bottom row.
[[nodiscard]] constexpr SlotMask covers_of(int slot) {
    return row_of(slot) == kRows - 1 ? 0 : SlotMask{3} << (slot + row_of(slot) + 1);
}

/// Those of the filled slots that nothing covers.
[[nodiscard]] constexpr SlotMask free_slots(SlotMask filled) {
    const SlotMask either = filled | (filled >> 1);
    SlotMask covered = 0;
    for (int row = 0; row + 1 < kRows; ++row) covered |= (either >> (row + 1)) & (((2U << row) - 1) << slot_at(row, 0));
    return filled & ~covered;
}

[[nodiscard]] constexpr bool is_king(Card card) { return card.rank() == Rank::kKing; }

/// The top card is the last.
using Pile = StaticVector<Card, kPackSize>;

struct State {
    /// Only the cards of filled slots mean anything.
    std::array<Card, kSlots> pyramid{};
    SlotMask filled = 0;
    Pile stock;
    Pile waste;
    int recycles = 0;

    [[nodiscard]] bool has(int slot) const { return ((filled >> slot) & 1) != 0; }
    [[nodiscard]] bool is_free(int slot) const { return has(slot) && (filled & covers_of(slot)) == 0; }
    [[nodiscard]] int cards_left() const { return std::popcount(filled); }

    [[nodiscard]] std::optional<int> slot_of(Card card) const {
        for (int slot = 0; slot < kSlots; ++slot) {
            if (pyramid[slot] == card && has(slot)) return slot;
        }
        return std::nullopt;
    }

    /// The cards in those of the slots that are filled.
    [[nodiscard]] CardSet cards_in(SlotMask slots) const {
        CardSet cards;
        for (slots &= filled; slots != 0; slots &= slots - 1) cards.insert(pyramid[std::countr_zero(slots)]);
        return cards;
    }
};

/// What the player knows: everything but the order of the stock cards that have never been face up.
struct View {
    /// A state whose bottom `unseen` stock cards are sorted, which wipes out their true order.
    State table;
    int unseen = 0;
};

struct Move {
    enum class Kind : std::uint8_t { kDraw, kRecycle, kKing, kPair };

    Kind kind;
    /// The cards that go, the lower rank first. A king is both; a draw or a recycle has neither.
    Card low;
    Card high;

    [[nodiscard]] static constexpr Move draw() { return {Kind::kDraw, Card::from_index(0), Card::from_index(0)}; }
    [[nodiscard]] static constexpr Move recycle() { return {Kind::kRecycle, Card::from_index(0), Card::from_index(0)}; }
    [[nodiscard]] static constexpr Move king(Card card) { return {Kind::kKing, card, card}; }
    /// In either order.
    [[nodiscard]] static constexpr Move pair(Card a, Card b) {
        return a.pips() < b.pips() ? Move{Kind::kPair, a, b} : Move{Kind::kPair, b, a};
    }

    [[nodiscard]] constexpr bool removes_cards() const { return kind == Kind::kKing || kind == Kind::kPair; }

    friend bool operator==(Move, Move) = default;
};

}  // namespace plyground::pyramid
