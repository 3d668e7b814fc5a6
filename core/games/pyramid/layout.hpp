#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/games/pyramid/rules.hpp"

namespace plyground::pyramid {

/// A set of places. Places 0 to 27 are the pyramid's slots. The pack follows in the order in which a pass meets it:
/// the waste from the bottom, then the stock from the top. Play never changes that order.
using Places = std::uint64_t;
inline constexpr Places kPackPlaces = ((Places{1} << kPackSize) - 1) << kSlots;

[[nodiscard]] constexpr Places lowest_place(Places places) { return places & (~places + 1); }

/// A position as the searches hold it.
struct Point {
    Places cards;
    /// The first place that counts as stock.
    std::uint8_t cursor;
    /// Since the start of the search.
    std::uint8_t recycles;

    [[nodiscard]] SlotMask filled() const { return static_cast<SlotMask>(cards) & kAllSlots; }
    [[nodiscard]] Places pack() const { return cards & kPackPlaces; }
    [[nodiscard]] Places stock() const { return cards >> cursor << cursor; }
    [[nodiscard]] Places waste() const { return pack() & ~stock(); }

    /// The draws and recycles that would lead here if the pack had always held just these cards. Of two points with
    /// the same cards, the earlier can reach the later in as many steps as their times differ.
    [[nodiscard]] int time() const { return (recycles * (std::popcount(pack()) + 1)) + std::popcount(waste()); }
};

/// The searches' move: draw until a king or a pair is first playable, then remove it. Removing it later gains nothing.
struct Removal {
    Places cards;
    Point after;
    /// With the draws and the recycle.
    int steps;
};

/// The cards of two partner ranks make 16 pairs at most, and there are four kings.
using Removals = StaticVector<Removal, (6 * 16) + 4>;

/// Which card lies at which place, for one order of the stock.
class Layout {
public:
    Layout(const Rules& rules, const State& state);

    [[nodiscard]] Point start() const { return start_; }
    /// Requires 1 (the ace) to 13 (the king).
    [[nodiscard]] Places with_pips(int pips) const { return with_pips_[pips]; }
    [[nodiscard]] Places kings() const { return with_pips_[kPairTotal]; }
    [[nodiscard]] Places partners(int place) const { return with_pips_[kPairTotal - cards_[place].pips()]; }
    [[nodiscard]] Card card(int place) const { return cards_[place]; }

    /// Earliest first. A free king of the pyramid is listed alone, since it has to go and is in the way until then.
    void list_removals(Point point, Removals& removals) const;

    /// Drops the pack's kings and the pyramid's free ones. They can go whenever they are in the way, so they change
    /// only the length of a win.
    [[nodiscard]] Point without_kings(Point point) const;

    /// In the last pass, drops the topmost waste card for which the cards above it leave no partner, and all that it
    /// has buried.
    [[nodiscard]] Point without_dead_waste(Point point) const;

    /// The moves that make these removals from the start, drawing as little as they can. `kings_left_out` says that
    /// the plan comes from without_kings(), so that each king is to go as soon as it can.
    [[nodiscard]] std::vector<Move> moves_for(std::span<const Places> plan, bool kings_left_out) const;

private:
    void list_pack_removals(Point point, Places free, Removals& removals) const;

    const Rules& rules_;
    const State& state_;
    int most_recycles_;
    Point start_;
    std::array<Card, kDeckSize> cards_{};
    std::array<Places, kPairTotal + 1> with_pips_{};
};

}  // namespace plyground::pyramid
