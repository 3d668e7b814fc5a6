#include "core/cards/card.hpp"

#include <gmock/gmock.h>

#include "core/cards/card_set.hpp"
#include "core/cards/card_text.hpp"
#include "core/game/text.hpp"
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

std::string scanned(std::string_view text, CardNumbers numbers = CardNumbers::kNone) {
    std::vector<std::string> texts;
    scan_cards(text, numbers, [&](TypedCard card) { texts.push_back(card.text()); });
    return join(texts, " ");
}

TEST(Card, ListsAreReadAsPeopleAndProgramsWriteThem) {
    for (const char* typed : {"AsThQc",
                              "AS10HQC",
                              "SA HT CQ",
                              "SAH10CQ",
                              "♠A, ♥10, ♣Q",
                              "A ♠ 10 ♥ Q ♣",
                              "♠ A ♥ 10 ♣ Q",
                              "A♠️10♥️Q♣️",
                              "AS,0H,QC",
                              "['As', 'Th', 'Qc']",
                              "“As”; “Th”; “Qc”",
                              "Ace of Spades, ten of hearts, queen clubs",
                              "AceOfSpades HEARTS_10 Q-club",
                              "[('A', 'spades'), (10, 'hearts'), ('Q', 'clubs')]",
                              R"([{"rank": "A", "suit": "S"}, {"suit": "H", "rank": 10}, "Qc"])",
                              "Т♠ 10♥ Д♣",
                              "тп 10ч дт",
                              "ТП,10Ч,ДК",
                              "туз пик, десятка червей, дама треф",
                              "Аs 10h Qс",
                              "🂡🂺🃝"}) {
        EXPECT_EQ(scanned(typed), "As Th Qc") << typed;
    }
}

TEST(Card, NumbersMeanWhatTheGamesPlayersMeanByThem) {
    EXPECT_EQ(scanned("1h 11h 13", CardNumbers::kAceLow), "Ah Jh K");
    EXPECT_EQ(scanned("11h 14h", CardNumbers::kAceHigh), "Jh Ah");
    EXPECT_EQ(scanned("1+11+10 A7 9т", CardNumbers::kPoints), "A A T A 7 9c");
}

TEST(Card, WhatCouldBeTwoThingsIsRefusedWithBoth) {
    for (const auto& [typed, reason] :
         std::vector<std::pair<std::string, std::string>>{{"11h", "an ace or a jack"},
                                                          {"ТК", "two cards or one of the clubs"},
                                                          {"В♠ T♥", "a ten or an ace"},
                                                          {"16", "not their total"},
                                                          {"kings", "is not a card"},
                                                          {"Th h", "is not a card"},
                                                          {"\xff", "is not a card"}}) {
        const std::string& text = typed;
        EXPECT_THAT(test::refusal([&] { return scanned(text, CardNumbers::kPoints); }), testing::HasSubstr(reason))
            << text;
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
