#include <gmock/gmock.h>

#include <array>
#include <map>

#include "core/game/budget.hpp"
#include "core/game/fields.hpp"
#include "core/game/options.hpp"
#include "core/game/position.hpp"
#include "core/game/rng.hpp"
#include "core/game/text.hpp"
#include "tests/support/refusal.hpp"

namespace plyground {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;

TEST(Rng, GivesThePublishedSplitMix64Numbers) {
    Rng rng(1234567);
    EXPECT_EQ(rng.next(), 6457827717110365317U);
    EXPECT_EQ(rng.next(), 3203168211198807973U);
}

TEST(Rng, ShufflesEveryOrderAsOften) {
    Rng rng(1);
    std::map<std::array<int, 3>, int> counts;
    for (int shuffle = 0; shuffle < 60'000; ++shuffle) {
        std::array items{0, 1, 2};
        rng.shuffle(items);
        ++counts[items];
    }
    ASSERT_EQ(counts.size(), 6U);
    for (const auto& [order, count] : counts) EXPECT_NEAR(count, 10'000, 400);
}

TEST(Text, CleansWhatEditorsAdd) { EXPECT_EQ(clean_notation("\uFEFF c3\u2013d4\u00A0T♥\uFE0F\r\n"), "c3-d4 T♥"); }

TEST(Text, QuotesOnOneLineInValidUtf8) {
    EXPECT_EQ(quote("щи\n\xff"), R"("щи\x0a\xff")");
    EXPECT_LT(quote(std::string(10'000, 'x')).size(), 130U);
}

TEST(Text, ReadsKeyedWordsWithStraySpaces) {
    const std::vector<std::string> keys{"talon", "hands"};
    EXPECT_THAT(parse_keyed_words("Talon=  hands = 6c, 7c / 8c", keys),
                ElementsAre(FieldsAre("talon", ""), FieldsAre("hands", "6c,7c/8c")));
    EXPECT_THAT(test::refusal([&] { return parse_keyed_words("hand=6c", keys); }),
                HasSubstr("did you mean \"hands\"?"));
    EXPECT_THAT(test::refusal([&] { return parse_keyed_words("talon= talon=", keys); }), HasSubstr("twice"));
}

TEST(Text, SplitsMovesButNotWithinOne) {
    EXPECT_THAT(split_moves("draw, 6d + 7h  c3 x e5\nd2 -d4"), ElementsAre("draw", "6d+7h", "c3xe5", "d2-d4"));
    for (const char* text : {"1. hit 2.bet:1.5", "1) hit; 1... bet:1.5", "['hit', 'bet:1.5']", "ｈｉｔ\u2003bet:1.5"}) {
        EXPECT_THAT(split_moves(text), ElementsAre("hit", "bet:1.5")) << text;
    }
    EXPECT_THAT(split_moves("1.5 2"), ElementsAre("1.5", "2"));
}

TEST(Options, FillDefaultsAndKeepOneSpelling) {
    const std::vector specs{OptionSpec::flag("peek", true, ""), OptionSpec::integer("decks", 6, 1, 8, ""),
                            OptionSpec::choice("soft17", "stand", {"stand", "hit"}, "")};
    const Options options(specs, {{"PEEK", "No"}, {"decks", "1"}, {"decks", "+02"}});
    EXPECT_THAT(options.settings(),
                ElementsAre(FieldsAre("peek", "false"), FieldsAre("decks", "2"), FieldsAre("soft17", "stand")));
    EXPECT_EQ(options.changed(specs).size(), 2U);

    const auto refusal_of = [&](const char* text) {
        return test::refusal([&] { return Options(specs, {parse_setting(text)}); });
    };
    EXPECT_EQ(refusal_of("deck=2"), R"(unknown option "deck": did you mean "decks"?)");
    EXPECT_EQ(refusal_of("decks=9"), R"(option decks can't be "9": it is a whole number from 1 to 8)");
    EXPECT_EQ(refusal_of("soft17=run"), R"(option soft17 can't be "run": choose from stand, hit)");
    EXPECT_THAT(refusal_of("peek"), HasSubstr("key=value"));
}

TEST(Fields, AreFoundAndComparedByPath) {
    const auto table = [](int count, std::vector<Field> pairs) {
        return Field::group(
            "", {Field::group("talon", {Field::of("count", count)}), Field::list("table", std::move(pairs))});
    };
    const Field before = table(3, {});
    const Field after = table(2, {Field::group("", {Field::of("attack", "6c")})});
    EXPECT_EQ(after.find("table.0.attack")->text(), "6c");
    EXPECT_EQ(after.find("table.1"), nullptr);
    EXPECT_THAT(leaf_paths(after), ElementsAre("talon.count", "table.0.attack"));
    EXPECT_THAT(changes_between(before, after),
                ElementsAre(FieldsAre("talon.count", "3", "2"), FieldsAre("table.0.attack", "", "6c")));
    EXPECT_THAT(changes_between(after, before),
                ElementsAre(FieldsAre("talon.count", "2", "3"), FieldsAre("table.0.attack", "6c", "")));
}

TEST(Meter, RunsOutOfNodesAndObeysAStop) {
    Meter counted({.nodes = 10});
    EXPECT_TRUE(counted.spend(9));
    EXPECT_FALSE(counted.spend(1));

    const std::stop_source source;
    Meter stopped({.stop = source.get_token()});
    EXPECT_TRUE(stopped.spend(1));
    source.request_stop();
    EXPECT_FALSE(stopped.spend(1));
}

TEST(Threads, PassOnAnError) {
    const auto fail_on_the_last = [](int thread) {
        if (thread == 2) throw InputError("from another thread");
    };
    EXPECT_EQ(test::refusal([&] { run_on_threads(3, fail_on_the_last); }), "from another thread");
}

}  // namespace
}  // namespace plyground
