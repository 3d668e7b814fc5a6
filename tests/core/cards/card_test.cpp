#include "core/cards/card.hpp"

#include <gmock/gmock.h>

#include "core/cards/card_set.hpp"
#include "tests/support/refusal.hpp"

namespace plyground {
namespace {

TEST(Card, ReadsBackFromItsTextAndItsTypedForms) {
    for (const Card card : CardSet::deck()) EXPECT_EQ(parse_card(card.text()), card);
    for (const char* typed : {"th", "10H", "T♥", " 10♡ "}) EXPECT_EQ(parse_card(typed).text(), "Th");
    for (const char* typed : {"", "1h", "T", "Thh", "11c"}) {
        EXPECT_THAT(test::refusal([&] { return parse_card(typed); }), testing::HasSubstr("is not a card"));
    }
}

TEST(CardSet, IsOrderedByRankThenSuit) {
    const CardSet short_deck = CardSet::deck(36);
    EXPECT_EQ(short_deck.lowest().text(), "6c");
    EXPECT_EQ(short_deck.nth(5).text(), "7d");
    EXPECT_EQ(short_deck.highest().text(), "As");
    EXPECT_THAT(card_texts(CardSet::of(Rank::kKing) - CardSet::of(Suit::kHearts)),
                testing::ElementsAre("Kc", "Kd", "Ks"));
}

}  // namespace
}  // namespace plyground
