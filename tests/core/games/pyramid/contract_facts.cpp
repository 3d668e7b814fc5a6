#include <gtest/gtest.h>

#include <algorithm>
#include <plyground/pyramid.hpp>
#include <utility>

#include "tests/core/contract/game_facts.hpp"

namespace plyground::pyramid {
namespace {

std::vector<Card> pyramid_cards(const Position& position) {
    const State& state = typed<Rules>(position).state();
    std::vector<Card> cards(state.stock.begin(), state.stock.end());
    cards.insert(cards.end(), state.waste.begin(), state.waste.end());
    for (const Card card : state.cards_in(kAllSlots)) cards.push_back(card);
    return cards;
}

bool conserves(const Position& before, plyground::Move move, const Position& after) {
    std::vector<Card> cards = pyramid_cards(after);
    const std::string text = before.move_text(move);
    for (const std::string_view word : split(text, '+')) {
        if (const std::optional<Card> removed = read_card(word)) cards.push_back(*removed);
    }
    return std::ranges::is_permutation(cards, pyramid_cards(before));
}

std::string with_stock_swapped(const Position& position) {
    const auto& own = typed<Rules>(position);
    State state = own.state();
    if (state.recycles > 0 || state.stock.size() < 3) return {};
    std::swap(state.stock[0], state.stock[1]);
    return own.rules().position_text(state);
}

[[maybe_unused]] const bool kHasFacts =
    test::register_facts("pyramid", {.option_sets = {"", "passes=3", "passes=3 stock_top=true", "stock_top=true"},
                                     .conserves = conserves,
                                     .with_hidden_cards_changed = with_stock_swapped,
                                     .typed_playout = test::typed_playout<Rules>});

TEST(PyramidTypedRules, KeepTheirPromisedNames) {
    std::string text;
    for (int slot = 1; slot < kSlots; ++slot) text += ".. ";
    const State state = test::typed_state<Rules>("pyramid", "6d " + text + "stock=Ks waste=7h");
    const int apex = slot_at(0, 0);
    EXPECT_TRUE(state.has(apex) && state.is_free(apex));
    EXPECT_EQ(state.cards_left() + state.recycles, 1);
    EXPECT_EQ(Move::king(state.stock.back()).kind, Move::Kind::kKing);
    const Move move = Move::pair(state.waste.back(), state.pyramid[apex]);
    EXPECT_EQ(move.low.text() + move.high.text(), "6d7h");
}

}  // namespace
}  // namespace plyground::pyramid
