#include <gmock/gmock.h>

#include "core/game/game.hpp"
#include "core/games/pyramid/game.hpp"
#include "tests/support/refusal.hpp"

namespace plyground::pyramid {
namespace {

std::string reading_of(std::string_view position, std::string_view moves = {}, const Settings& settings = {}) {
    return after_moves(make_game()->parse(settings, position), moves)->text();
}

std::string objection_to(std::string_view position, std::string_view moves = {}, const Settings& settings = {}) {
    return test::refusal([&] { return reading_of(position, moves, settings); });
}

TEST(PyramidInput, ADealIsReadInAnyUsualSpelling) {
    const std::string deal = make_game()->deal({}, 3)->text();
    std::string together;
    std::string quoted;
    std::string suit_first;
    std::string ranks;
    for (const std::string_view card : split_words(deal)) {
        together += card;
        quoted += '"' + std::string(card) + "\",\r\n";
        suit_first += {card[1], card[0], '|'};
        ranks += card[0];
        ranks += ' ';
    }
    for (const std::string& typed : {together, '[' + quoted + ']', suit_first})
        EXPECT_EQ(reading_of(typed), deal) << typed;
    const std::string suited = reading_of(ranks);
    for (std::size_t at = 0; at < deal.size(); at += 3) EXPECT_EQ(suited[at], deal[at]);
    EXPECT_THAT(objection_to(together.substr(2)), testing::HasSubstr("52 cards, not 51"));
}

TEST(PyramidInput, MovesAreReadAsPeopleWriteThem) {
    std::string start = "Qd Ks 6d ";
    for (int slot = 3; slot < 28; ++slot) start += "null ";
    start += "stock: [As] waste: [7h]";
    for (const char* typed : {"♠K ♥7+♦6 draw Q♦+A♠", "K 6+7 deal 12+1", "Ks, 6d 7h, flip, QdAs",
                              "king of spades, six of diamonds and seven of hearts, draw, Qd-As"}) {
        EXPECT_EQ(reading_of(start, typed), reading_of(start, "Ks 6d+7h draw As+Qd")) << typed;
    }
    EXPECT_THAT(objection_to(start.replace(start.find("7h"), 2, "Kh"), "K"), testing::HasSubstr("may be Kh or Ks"));
}

}  // namespace
}  // namespace plyground::pyramid
