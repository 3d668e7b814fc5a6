#include <gmock/gmock.h>

#include "core/game/game.hpp"
#include "core/game/reading.hpp"
#include "core/games/pegs/game.hpp"
#include "tests/support/refusal.hpp"

namespace plyground::pegs {
namespace {

std::string reading_of(std::string_view position, std::string_view moves = {}, const Settings& settings = {}) {
    return after_moves(make_game()->parse(settings, position), moves)->text();
}

std::string objection_to(std::string_view position, std::string_view moves = {}, const Settings& settings = {}) {
    return test::refusal([&] { return reading_of(position, moves, settings); });
}

TEST(PegsInput, GridsAreReadInAnyUsualSignsAndLayout) {
    for (const char* typed : {"_oo_\noo.o\n_.o_",
                              "\r\n_oo_\r\noo.o\r\n_.o_\r\n",
                              "_oo_/\noo.o/\n_.o_/",
                              " oo /oo.o/ .o ",
                              " oo\noo.o\n .o",
                              "     oo\n    oo.o\n     .o\n",
                              "  o o\no o . o\n  . o",
                              " oo  / oo.o /  .o ",
                              "#XX#/XX.X/#.X#",
                              "-XX-/XX0X/-0X-",
                              ".XX./XXOX/.OX.",
                              "XOOX/OO.O/X.OX",
                              " XX\nXXOX\n OX",
                              "2112/1101/2012",
                              " ●● /●●○●/ ○● ",
                              " **\n**.*\n .*",
                              " oo\noo-o\n -o",
                              "_oo_ oo.o _.o_",
                              "_oo_,oo.o,_.o_",
                              "_oo_;oo.o;_.o_",
                              "[' oo ', 'oo.o', ' .o ']",
                              "[[-1, 1, 1, -1], [1, 1, 0, 1], [-1, 0, 1, -1]]",
                              "[[-1  1  1 -1]\n [ 1  1  0  1]\n [-1  0  1 -1]]",
                              "-1  1  1 -1\n 1  1  0  1\n-1  0  1 -1",
                              "[[' ', 'o', 'o', ' '], ['o', 'o', '.', 'o'], [' ', '.', 'o', ' ']]",
                              ",1,1,\n1,1,0,1\n,0,1,",
                              "\to\to\t\no\to\t.\to\n\t.\to\t",
                              "   a b c d\n 1   o o\n 2 o o . o\n 3   . o\n"}) {
        EXPECT_EQ(reading_of(typed), "_oo_/oo.o/_.o_") << typed;
    }
}

TEST(PegsInput, SpacesKeepColumnsUnlessTheyOnlyPadTheSlashes) {
    EXPECT_EQ(reading_of("  oo./oo.  "), "__oo./oo.__");
    EXPECT_EQ(reading_of("oo. o/oo. o"), "oo._o/oo._o");
    EXPECT_EQ(reading_of("oo. / o.."), "oo./o..");
    EXPECT_EQ(reading_of("oo./ o../ ..."), "oo./o../...");
    EXPECT_EQ(reading_of("oo.\n    o..\n    ..."), "oo./o../...");
}

TEST(PegsInput, ATriangleIsReadAsOneWithARemark) {
    for (const char* typed :
         {".__/oo_/ooo", "./oo/ooo", "  .\n o o\no o o", "[[0], [1, 1], [1, 1, 1]]", "__.__/_o_o_/o_o_o"}) {
        const PositionPtr position = make_game()->parse({}, typed);
        EXPECT_THAT(move_texts(*position), testing::UnorderedElementsAre("a3-a1", "c3-a1")) << typed;
        EXPECT_THAT(position_remarks(*position, typed), testing::ElementsAre(testing::HasSubstr("board=triangle")));
        EXPECT_THAT(unless_given(position_remarks(*position, typed), {{"board", "triangle"}}), testing::IsEmpty());
    }
    EXPECT_THAT(position_remarks(*make_game()->parse({{"board", "english"}}, "./oo/ooo"), ""),
                testing::ElementsAre(testing::HasSubstr("only board=triangle")));
}

TEST(PegsInput, AGridWithTwoReadingsIsRefusedWithBoth) {
    EXPECT_THAT(objection_to("ooo/oxo/ooo"), testing::HasSubstr("either x or o"));
    EXPECT_THAT(objection_to("0110/1121/0110"), testing::HasSubstr("may be the pegs"));
    EXPECT_THAT(objection_to("OOo/OOO"), testing::HasSubstr("either o or O"));
    EXPECT_THAT(objection_to("oo. o.. ..."), testing::HasSubstr("one row or 3"));
    EXPECT_THAT(objection_to("ooo\no o\nooo"), testing::HasSubstr("an empty hole or no hole"));
    EXPECT_THAT(objection_to(" o o o\no o . o"), testing::HasSubstr("don't stand in columns"));
}

TEST(PegsInput, AChainIsOneJumpAfterAnother) {
    for (const char* typed : {"a1-c1-e1-e3", "a1-c1 c1-e1-e3", "a1xc1xe1xe3", "A1C1E1E3", "a1 -> c1 -> e1 → e3",
                              "1. a1 to c1 2. c1 to e1, e1 e3", "a1-b1-c1 c1:e1:e3"}) {
        EXPECT_EQ(reading_of("oo.o./....o/.....", typed), "...../...../....o") << typed;
    }
    EXPECT_THAT(objection_to("oo.o./....o/.....", "a1-c1-c3"), testing::HasSubstr("move 2 \"c1-c3\" is illegal"));
}

}  // namespace
}  // namespace plyground::pegs
