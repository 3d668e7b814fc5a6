#include "core/games/pyramid/layout.hpp"

#include <algorithm>

namespace plyground::pyramid {
namespace {

/// A pass that removes nothing is wasted, so no win needs more.
constexpr int kMostUsefulRecycles = kDeckSize;

}  // namespace

Layout::Layout(const Rules& rules, const State& state)
    : rules_(rules),
      state_(state),
      most_recycles_(std::min(rules.recycles_left(state), kMostUsefulRecycles)),
      start_{0, static_cast<std::uint8_t>(kSlots + state.waste.size()), 0} {
    const auto put = [&](int place, Card card) {
        cards_[place] = card;
        with_pips_[card.pips()] |= Places{1} << place;
        start_.cards |= Places{1} << place;
    };
    for (int slot = 0; slot < kSlots; ++slot) {
        if (state.has(slot)) put(slot, state.pyramid[slot]);
    }
    int place = kSlots;
    for (const Card card : state.waste) put(place++, card);
    for (std::size_t left = state.stock.size(); left > 0; --left) put(place++, state.stock[left - 1]);
}

void Layout::list_removals(Point point, Removals& removals) const {
    const auto remove_now = [&](Places cards) {
        removals.push_back({cards, {point.cards ^ cards, point.cursor, point.recycles}, 1});
    };
    const Places free = free_slots(point.filled());
    if ((free & kings()) != 0) {
        remove_now(lowest_place(free & kings()));
        return;
    }
    for (Places firsts = free; firsts != 0; firsts &= firsts - 1) {
        for (Places seconds = firsts & partners(std::countr_zero(firsts)); seconds != 0; seconds &= seconds - 1) {
            remove_now(lowest_place(firsts) | lowest_place(seconds));
        }
    }
    list_pack_removals(point, free, removals);
}

void Layout::list_pack_removals(Point point, Places free, Removals& removals) const {
    // `steps` is the price of bringing the card at `place` into play and removing it.
    const auto remove_at = [&](int place, Places others, int steps, int recycles) {
        const Places card = Places{1} << place;
        const auto add = [&](Places cards) {
            const Point after{point.cards ^ cards, static_cast<std::uint8_t>(place + 1),
                              static_cast<std::uint8_t>(recycles)};
            removals.push_back({cards, after, steps});
        };
        if ((card & kings()) != 0) add(card);
        for (others &= partners(place); others != 0; others &= others - 1) add(card | lowest_place(others));
    };
    const bool stock_top = rules_.stock_top();
    int steps = stock_top ? 1 : 2;
    // Goes through a stock; with stock_top, each of its cards also meets the one before, which tops the waste.
    const auto go_through = [&](Places stock, Places waste_top, Places done, int recycles) {
        for (; stock != 0; stock &= stock - 1, ++steps) {
            const Places card = lowest_place(stock);
            const Places others = (card == done ? 0 : free) | (stock_top ? waste_top : 0);
            if (card != done || (card & kings()) == 0) remove_at(std::countr_zero(card), others, steps, recycles);
            // To remove this king costs the same step as to draw it.
            if (stock_top && (card & kings()) != 0) return false;
            waste_top = card;
        }
        return true;
    };

    const Places waste_top = std::bit_floor(point.waste());
    if (waste_top != 0) remove_at(std::countr_zero(waste_top), free, 1, point.recycles);
    if (!go_through(point.stock(), waste_top, 0, point.recycles) || point.recycles == most_recycles_) return;
    ++steps;
    go_through(point.waste(), 0, waste_top, point.recycles + 1);
}

Point Layout::without_kings(Point point) const {
    Places going = kings() & (kPackPlaces | free_slots(point.filled()));
    for (; (point.cards & going) != 0; going = kings() & free_slots(point.filled())) point.cards &= ~going;
    return point;
}

Point Layout::without_dead_waste(Point point) const {
    if (point.recycles < most_recycles_) return point;
    Places takers = point.filled() | (rules_.stock_top() ? point.stock() : 0);
    for (Places waste = point.waste() & ~kings(); waste != 0;) {
        const Places top = std::bit_floor(waste);
        const Places taker = lowest_place(partners(std::countr_zero(top)) & takers);
        if (taker == 0) {
            point.cards &= ~(((2 * top) - 1) & kPackPlaces);
            break;
        }
        takers ^= taker;
        waste ^= top;
    }
    return point;
}

std::vector<Move> Layout::moves_for(std::span<const Places> plan, bool kings_left_out) const {
    std::vector<Move> line;
    for (State state = state_; state.filled != 0;) {
        // Kings come first in the list, and the draw or the recycle last.
        const Rules::Moves legal = legal_moves(rules_, state);
        Move move = legal.back();
        if (kings_left_out && legal[0].kind == Move::Kind::kKing) {
            move = legal[0];
        } else {
            const Card first = cards_.at(std::countr_zero(plan.front()));
            const Card last = cards_[std::bit_width(plan.front()) - 1];
            if (const Move planned = first == last ? Move::king(first) : Move::pair(first, last);
                legal.contains(planned)) {
                move = planned;
                plan = plan.subspan(1);
            }
        }
        line.push_back(move);
        Rules::play(state, move);
    }
    return line;
}

}  // namespace plyground::pyramid
