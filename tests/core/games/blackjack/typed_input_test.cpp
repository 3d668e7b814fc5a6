#include <gmock/gmock.h>

#include "core/game/game.hpp"
#include "core/games/blackjack/game.hpp"
#include "tests/support/refusal.hpp"

namespace plyground::blackjack {
namespace {

std::string reading_of(std::string_view position, std::string_view moves = {}, const Settings& settings = {}) {
    return after_moves(make_game()->parse(settings, position), moves)->text();
}

std::string objection_to(std::string_view position, std::string_view moves = {}, const Settings& settings = {}) {
    return test::refusal([&] { return reading_of(position, moves, settings); });
}

TEST(BlackjackInput, CardsNeedNoSuits) {
    for (const char* typed :
         {"player=A,10,3 dealer=9", "player=1+T+3 dealer=9,?", "player=11,10,3; dealer=9", "A 10 3 vs 9",
          "player=ace,ten,three dealer=nine", R"({"player": [1, 10, 3], "dealer": 9})"}) {
        EXPECT_EQ(reading_of(typed), reading_of("player=Ac,Tc,3c dealer=9c")) << typed;
    }
    EXPECT_THAT(objection_to("player=16 dealer=10"), testing::HasSubstr("not their total"));
    EXPECT_THAT(objection_to(",,"), testing::HasSubstr("key=value"));
}

TEST(BlackjackInput, ACardWithoutASuitLeavesTheNamedOnesAlone) {
    const Settings one_deck{{"decks", "1"}};
    EXPECT_EQ(reading_of("player=5,5 dealer=5c seen=5d", "", one_deck),
              reading_of("player=5h,5s dealer=5c seen=5d", "", one_deck));
    EXPECT_THAT(objection_to("player=5,5 dealer=5c seen=5*2", "", one_deck),
                testing::HasSubstr("5 appears more than 4 times"));
}

TEST(BlackjackInput, MovesHaveTheirUsualNames) {
    const std::string start = "player=8,8 dealer=A,6 phase=insurance shoe=2,3,3,9";
    for (const char* typed : {"no insurance, SP, twist, stick, double down", "n p h s dd",
                              "['decline', 'split', 'hit me', 'stay', 'double_down']"}) {
        EXPECT_EQ(reading_of(start, typed), reading_of(start, "decline split hit stand double")) << typed;
    }
    EXPECT_EQ(reading_of("phase=bet", "bet $5"), reading_of("phase=bet", "bet:5"));
}

}  // namespace
}  // namespace plyground::blackjack
