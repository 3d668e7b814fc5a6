#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "core/games/pyramid/layout.hpp"
#include "core/search/key_table.hpp"

namespace plyground::pyramid {

/// Solves an easier game, in which every card of the pack is playable all the time. What is lost there is lost, and
/// its shortest win is a lower bound. The order of the stock plays no part, so one Bound serves every order, and every
/// position that can follow the one it was made for.
class Bound {
public:
    static constexpr int kHopeless = 100;

    /// With less than this it would forget too much to be of use.
    static constexpr std::size_t kLeastBytes = std::size_t{768} << 10;

    /// It forgets what it has worked out rather than take more than `most_bytes`, even while it grows.
    Bound(const State& state, std::size_t most_bytes);

    /// The fewest removals that clear the pyramid in the easier game, or kHopeless.
    [[nodiscard]] int fewest_steps(const Layout& layout, Places cards);
    [[nodiscard]] bool hopeless(const Layout& layout, Places cards) { return fewest_steps(layout, cards) == kHopeless; }

    /// The simplest reason why these cards are hopeless. Requires that they are.
    [[nodiscard]] std::string reason(const Layout& layout, Places cards);

    [[nodiscard]] std::size_t bytes() const { return known_.bytes(); }

private:
    /// The pyramid's cards of two ranks that total 13, taken as a game of their own.
    struct Family {
        static constexpr int kMostCards = 2 * kSuitCount;
        static constexpr int kSupplies = (kSuitCount + 1) * (kSuitCount + 1);

        int size = 0;
        std::array<int, kMostCards> slots{};
        /// Sets of the family's own cards: those of the lower rank, and those that must go before each card.
        unsigned lows = 0;
        std::array<unsigned, kMostCards> blockers{};
        /// One more than fewest_steps(), or 0 until that is known.
        std::array<std::uint8_t, kSupplies << kMostCards> known{};

        /// The supplies count the pack's cards of the lower and the higher rank.
        int fewest_steps(unsigned cards, int low_supply, int high_supply);
    };
    static constexpr int kFamilies = 6;

    [[nodiscard]] int family_steps(const Layout& layout, Places cards, int low_pips);
    [[nodiscard]] int search(const Layout& layout, Places cards);

    /// For each slot, the slots that must be emptied before it.
    std::array<SlotMask, kSlots> blockers_{};
    std::array<Family, kFamilies> families_;
    std::size_t most_bytes_;
    KeyTable<std::uint64_t, std::uint8_t> known_;
};

}  // namespace plyground::pyramid
