#include "tests/core/games/checkers/support.hpp"

namespace plyground::checkers {
namespace {

using test::refusal;
using testing::HasSubstr;

std::string move_read(std::string_view position, std::string_view typed, Variant variant = Variant::kRussian) {
    const PositionPtr start = position_of(position, variant);
    return start->move_text(start->parse_move(typed));
}

std::string move_refusal(std::string_view position, std::string_view typed, Variant variant = Variant::kRussian) {
    return refusal([&] { return move_read(position, typed, variant); });
}

constexpr std::string_view kFirstPosition = "W:W21-32:B1-12";

TEST(CheckersNotation, ReadsAMoveInAnySpelling) {
    for (const char* typed : {"c3-d4", "C3-D4", "c3d4", "c3 – d4", "с3-d4", "22-18", "cd4", "c-d4", "c3-d4!?"}) {
        EXPECT_EQ(move_read(kFirstPosition, typed), "c3-d4") << typed;
    }
    for (const char* typed : {"a3:c5:e7", "a3xe7", "А3×Е7", "а3хс5хе7", "a:e7", "21x07", "a3c5e7", "a3:b4:d6:e7"}) {
        EXPECT_EQ(move_read("W:Wh2,a3:Bg3,b4,d6,h8", typed), "a3:c5:e7") << typed;
    }
    EXPECT_EQ(move_read("B:W21-32:B1-12", "09-13", Variant::kEnglish), "b6-a5");
}

TEST(CheckersNotation, NamesBothMovesThatATextCouldMean) {
    EXPECT_THAT(move_refusal("W:WKa3:Bd2,c5,e5,f6", "a3:c1"), HasSubstr("a3:d6:f4:c1 or a3:e7:g5:c1"));
    EXPECT_EQ(move_read("W:WKa3:Bd2,c5,e5,f6", "a3:g5:c1"), "a3:e7:g5:c1");
    EXPECT_THAT(move_refusal("W:Wd2,d6:Bc3,c5", "d:b4"), HasSubstr("ambiguous"));
}

TEST(CheckersNotation, AFullPathWinsOverAShortForm) {
    EXPECT_EQ(move_read("W:Wd6:Bc3,e3,c5,e5,c7", "d6:b8"), "d6:b8");
    EXPECT_EQ(move_read("W:Wd6:Bc3,e3,c5,e5,c7", "d:b8"), "d6:b8");
}

TEST(CheckersNotation, SaysWhyAMoveIsIllegal) {
    EXPECT_EQ(move_refusal("W:Wc3,g3:Bd4", "g3-h4"), "a capture is compulsory (c3:e5)");
    EXPECT_EQ(move_refusal("W:Wa3:Bb4,d6", "a3:c5"), "the capture must go on (a3:c5:e7)");
    EXPECT_THAT(move_refusal("W:Wh2,a3:Bg3,b4,d6", "h2:f4", Variant::kBrazilian), HasSubstr("longest"));
    EXPECT_THAT(move_refusal(kFirstPosition, "b6-a5"), HasSubstr("no piece on b6"));
    EXPECT_THAT(move_refusal(kFirstPosition, "b2-c3"), HasSubstr("c3 is occupied"));
    EXPECT_THAT(move_refusal(kFirstPosition, "c3-c4"), HasSubstr("c4 is a light square"));
    EXPECT_THAT(move_refusal(kFirstPosition, "c3-e5"), HasSubstr("c3-b4, c3-d4"));
    for (const char* typed : {"c3", "c3-", "-d4", "c3--d4", "c3-d", "?", "z-d4", "\xd0"}) {
        EXPECT_THAT(move_refusal(kFirstPosition, typed), HasSubstr("is written like")) << typed;
    }
}

TEST(CheckersNotation, ReadsFenAsFilesHaveIt) {
    for (const char* fen : {"B:Wa1,c1,Kd4:Bb8", "b:wA1, C1, kd4 : bB8.", "B:B1:WK18,29-30", "B:Wа1,с1,Kd4:B01:H0:F1"}) {
        EXPECT_EQ(position_of(fen)->text(), "B:Wa1,c1,Kd4:Bb8") << fen;
    }
    for (const char* fen : {"W:W29 30:B1 2", "W : W a1; c1 : B 1 - 2 .", "W:W29 ,30:B1-2 :H0 :F1"}) {
        EXPECT_EQ(position_of(fen)->text(), "W:Wa1,c1:Bb8,d8") << fen;
    }
    EXPECT_EQ(position_of("W:W:BK1-2")->text(), "W:W:BKb8,Kd8");
    EXPECT_EQ(position_of(kFirstPosition)->text(), shared_game().deal({}, 0)->text());
}

TEST(CheckersNotation, RefusesAMalformedPosition) {
    const std::vector<std::pair<std::string, std::string>> cases{{"Wa1:Bb8", "side to move"},
                                                                 {"W:Wa2:Bb8", "a2 is a light square"},
                                                                 {"W:Wa1:Ba1", "two pieces stand on a1"},
                                                                 {"W:W33:B1", "\"33\" is not a square"},
                                                                 {"W:W32-21:B1", "no range"},
                                                                 {"W:Wa1", "Black's list"},
                                                                 {"W:Wa1:Wc1:Bb8", "listed twice"},
                                                                 {"W:Wa1:Xb8", "W or B"},
                                                                 {"W:WKa1:Bb8 king_plies=31", "0 to 30"},
                                                                 {"W:Wa1:Bb8 ending_plies=1", "doesn't run"},
                                                                 {"W:Wa1:Bb8 clock=1", "clock"},
                                                                 {"repeats=1", "follow a FEN"}};
    for (const auto& [text, cause] : cases) {
        EXPECT_THAT(refusal([&text = text] { return position_of(text); }), HasSubstr(cause)) << text;
    }
}

TEST(CheckersNotation, PdnIsShortUnlessThatIsAmbiguous) {
    const auto pdn = [](Variant variant, std::string_view position, std::string_view typed) {
        const Board board = read_position(variant, position).board;
        return write_pdn_move(variant, board, read_move(variant, board, typed));
    };
    EXPECT_EQ(pdn(Variant::kRussian, "W:Wa3:Bb4,d6", "a3:e7"), "a3:e7");
    EXPECT_EQ(pdn(Variant::kBrazilian, "W:Wa3:Bb4,d6", "a3:e7"), "a3xe7");
    EXPECT_EQ(pdn(Variant::kEnglish, "W:Wa3:Bb4,d6", "a3:e7"), "21x7");
    EXPECT_EQ(pdn(Variant::kRussian, "W:WKa3:Bd2,c5,e5,f6", "a3:d6:c1"), "a3:d6:f4:c1");
    EXPECT_EQ(move_read("W:WKa1:Bb2,f6,a7", "a1:e5:h8"), "a1:c3:h8");
    EXPECT_EQ(write_pdn_fen(Variant::kEnglish, read_position(Variant::kEnglish, "B:Wa1,Kd4:Bb8").board),
              "B:WK18,29:B1");
}

TEST(CheckersNotation, WhatIsWrittenReadsBack) {
    Rng rng(3);
    for (int trial = 0; trial < 3000; ++trial) {
        const Variant variant = kEveryVariant[trial % 3];
        const Board board = random_board(rng, 2 + trial % 20, 0.5);
        ASSERT_EQ(read_position(variant, write_pdn_fen(variant, board)).board, board);
        for (const Move move : legal_moves(Rules(variant), {board})) {
            ASSERT_EQ(read_move(variant, board, write_move(variant, board, move)), move);
            ASSERT_EQ(read_move(variant, board, write_pdn_move(variant, board, move)), move);
        }
    }
}

}  // namespace
}  // namespace plyground::checkers
