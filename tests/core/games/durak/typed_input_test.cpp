#include <gmock/gmock.h>

#include "core/game/game.hpp"
#include "core/games/durak/game.hpp"
#include "tests/support/refusal.hpp"

namespace plyground::durak {
namespace {

std::string reading_of(std::string_view position, std::string_view moves = {}, const Settings& settings = {}) {
    return after_moves(durak::make_game()->parse(settings, position), moves)->text();
}

std::string objection_to(std::string_view position, std::string_view moves = {}, const Settings& settings = {}) {
    return test::refusal([&] { return reading_of(position, moves, settings); });
}

TEST(DurakInput, PositionsAreReadAsPeopleAndProgramsWriteThem) {
    for (
        const char* typed :
        {"trump=Jd talon=7c,Jd hands=Ts,Ah/Qs,Kc", "trump=♦ talon=♣7,♦J hands=♠10,♥A/♠Q,♣K",
         "trump=буби talon=7т,Вб hands=10п,Тч/Дп,Кт", "trump: diamonds, talon: 7c11d, hands: 10s 14h | 12s 13c",
         R"({"trump": "D", "talon": ["7C", "JD"], "hands": [["10S", "AH"], ["QS", "KC"]], "table": [], "attacker": 0})"}) {
        EXPECT_EQ(reading_of(typed), "trump=d talon=7c,Jd hands=Ts,Ah/Qs,Kc attacker=0") << typed;
    }
    EXPECT_THAT(objection_to("trump=Jd talon=Jd,7d hands=6s/7s"), testing::HasSubstr("may be Jd, the trump, or 7d"));
    EXPECT_THAT(objection_to("trump=d hands=В♠/T♠"), testing::HasSubstr("a ten or an ace"));
    EXPECT_THAT(objection_to("trump=d hands=6/7s"), testing::HasSubstr("is not a card"));
}

TEST(DurakInput, MovesAreReadAsPeopleWriteThem) {
    const std::string start = "trump=d hands=Ts,Th,6c/Qs,Kc,7c transfer=true";
    for (const char* typed :
         {"♠10 ♠Q/♠10 ♥10 pick up", "10♠ Д♠ 10♥ беру", "ten of spades, queen of spades beats 10 ♠, attack 10h, take",
          "Ts QsxTs T take", "Ts defend:Qs Th takes", "Ts Qs > Ts Th take"}) {
        EXPECT_EQ(reading_of(start, typed), reading_of(start, "Ts Qs/Ts Th take")) << typed;
    }
    EXPECT_EQ(reading_of(start, "Ts Qs бито"), reading_of(start, "Ts Qs pass"));
    EXPECT_EQ(reading_of("trump=d hands=6s,7s,8s/6h,9c transfer=true", "6s transfer 6♥"),
              reading_of("trump=d hands=6s,7s,8s/6h,9c transfer=true", "6s transfer:6h"));
    EXPECT_THAT(objection_to(start, "10"), testing::HasSubstr("may be Th or Ts"));
}

}  // namespace
}  // namespace plyground::durak
