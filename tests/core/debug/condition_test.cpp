#include "core/debug/condition.hpp"

#include <gmock/gmock.h>

#include "tests/support/refusal.hpp"

namespace plyground {
namespace {

Field example_fields() {
    const Field hand = Field::group("", {Field::spot_list("cards", {"6c", "Ah"})});
    return Field::group("", {Field::group("talon", {Field::of("count", 3), Field::null("top")}),
                             Field::of("trump", "h"), Field::of("taking", false), Field::list("hands", {hand}),
                             Field::list("table"), Field::of("mask", Bits{0b1011, 32}).lighting({"a1", "c1", "g1"})});
}

std::string mistake_in(const std::string& text) {
    return test::refusal([&] { Condition(text).check_against(example_fields()); });
}

TEST(Condition, EvaluatesOverFields) {
    for (const std::string text : {"talon.count == 3",
                                   "talon.count*2-1>=5",
                                   "1 + 2 * 3 == 7",
                                   "(1 + 2) * 3 == 9",
                                   "8 - 2 - 1 == 5",
                                   "-talon.count < 0",
                                   "trump == 'H'",
                                   "!taking",
                                   "not talon.count == 0",
                                   "taking || talon.count",
                                   "true or false and false",
                                   "\"ah\" in hands.0.cards",
                                   "'6c' in hands",
                                   "'c1' in mask",
                                   "len(mask) == 3",
                                   "mask == 0xb",
                                   "len(hands.0.cards) == 2",
                                   "talon.top == null",
                                   "hands.4.cards == none",
                                   "Talon.Count != 2.5"}) {
        EXPECT_EQ(mistake_in(text), "(accepted)") << text;
        EXPECT_TRUE(Condition(text).holds(example_fields())) << text;
    }
    for (const std::string text : {"talon.count == 0", "taking && true", "'Kd' in hands.0.cards", "talon.top < 1",
                                   "talon.top >= 1", "1 / 0 > 0", "table", "table.0.attack == '6c'"}) {
        EXPECT_EQ(mistake_in(text), "(accepted)") << text;
        EXPECT_FALSE(Condition(text).holds(example_fields())) << text;
    }
}

TEST(Condition, PointsAtTheMistake) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "column 1: a value is missing"},
        {"talon.count = 0", "column 13: write == to compare"},
        {"talon.count ==", "column 15: a value is missing"},
        {"1 < 2 && talon.cuont == 0", R"(column 10: there is no field "cuont" in talon: did you mean "count"?)"},
        {"(taking", "column 1: this bracket is never closed"},
        {"taking)", "column 7: this bracket closes nothing"},
        {"taking & taking", "column 8: write &&"},
        {"trump == 'h", "column 10: this quote is never closed"},
        {"'щи' == 1", "column 6: text never equals a number"},
        {"6c in hands", "column 1: \"6c\" is not a number; put quotes round a card or a square"},
        {"hands > 2", "column 7: this needs numbers, not a list; len() counts it"},
        {"hands.count", "column 1: hands is a list: write hands.0 for an item, or len(hands)"},
        {"hands[0]", "column 6: name an item with a dot: hands.0"},
        {"trump.suit", "column 1: trump has no fields in it"},
        {"1 < 2 < 3", "column 7: join two comparisons with &&"},
        {std::string(100'000, '('), "column 501: a condition is at most 500 bytes long"},
    };
    for (const auto& [text, message] : cases) EXPECT_EQ(mistake_in(text), message);
}

}  // namespace
}  // namespace plyground
