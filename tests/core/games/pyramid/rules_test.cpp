#include "core/games/pyramid/rules.hpp"

#include <gmock/gmock.h>

#include <set>

#include "core/games/pyramid/game.hpp"
#include "tests/support/refusal.hpp"

namespace plyground::pyramid {
namespace {

using test::refusal;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// The bottom row is Ks 6d 7h 2c 3c 4c 5c, with 7s on the first two of them.
const std::string kPyramid = "Ac Ad Ah As 2d 2h 2s 3d 3h 3s 4d 4h 4s 5d 5h 7s 5s 6c 6h 6s 7c Ks 6d 7h 2c 3c 4c 5c";
const std::string kDeal = kPyramid + " 9c Jc 7d Kc 8c 8d 8h 8s 9d 9h 9s Tc Td Th Ts Jd Jh Js Qc Qd Qh Qs Kd Kh";

PositionPtr table(const std::string& text, const Settings& settings = {}) { return make_game()->parse(settings, text); }

PositionPtr after_draws(PositionPtr position, int draws) {
    for (; draws > 0; --draws) position = after_moves(position, "draw");
    return position;
}

std::string why_illegal(const PositionPtr& position, std::string_view move) {
    return refusal([&] { return position->parse_move(move); });
}

TEST(PyramidRules, SeedsNameTheirDealsForGood) {
    EXPECT_EQ(make_game()->deal({}, 0)->text(),
              "5c Ts 4c Ac 2h Ad As 4s 9c 8d 6h 5d 7s Qd 2s Ah 9d 5h Jc 2c 3c 9h Jh Kc Td Qs Kh 8c "
              "4d Qh Js Tc 8s 3h Jd 6d 6s 8h 7d 7c 9s 6c Qc 4h Th 3s 5s 3d Ks 2d 7h Kd");
    EXPECT_EQ(make_game()->deal({{"winnable", "true"}}, 1)->text(),
              "4c 2c Kh 2s Ts 5c Tc Qd Kc 3h Jh 9s Qh 3c 4h 9h Td Kd 7d 4s 8s 9d Qc 6h 6d 7h 3d 8h "
              "6s 4d 5s 7s 5d Th Ah Jd 7c As 6c 8d 9c Jc 3s 8c 2h Js 5h Ad Qs Ac Ks 2d");
}

TEST(PyramidRules, FreeSlotsAreThoseWithoutCovers) {
    Rng rng;
    for (int trial = 0; trial < 200; ++trial) {
        const State state{.filled = static_cast<SlotMask>(rng.next()) & kAllSlots};
        for (int slot = 0; slot < kSlots; ++slot)
            EXPECT_EQ((free_slots(state.filled) >> slot) & 1, state.is_free(slot));
    }
}

TEST(PyramidRules, ListsKingsPairsAndTheDraw) {
    EXPECT_THAT(move_texts(*table(kDeal)), ElementsAre("Ks", "6d+7h", "draw"));
    EXPECT_THAT(move_texts(*after_moves(table(kDeal), "Ks draw")), ElementsAre("4c+9c", "6d+7h", "draw"));
    EXPECT_THAT(move_texts(*after_moves(table(kDeal), "Ks draw draw 2c+Jc")), Contains("4c+9c"));
}

TEST(PyramidRules, TheStockTopPlaysOnlyUnderItsOption) {
    const std::string pack_pair = ".." + kPyramid.substr(2) + " stock=Qc,9d waste=Ac";
    EXPECT_THAT(move_texts(*table(pack_pair, {{"stock_top", "true"}})), Contains("Ac+Qc"));
    EXPECT_EQ(why_illegal(table(pack_pair), "Ac+Qc"), "Qc is still in the stock");
    EXPECT_EQ(why_illegal(after_draws(table(pack_pair, {{"stock_top", "true"}}), 1), "Ac+Qc"),
              "Ac lies in the waste under Qc");
}

TEST(PyramidRules, ARecycleRestoresTheOrderAndIsCounted) {
    const PositionPtr spent = after_draws(table(kDeal, {{"passes", "2"}}), kPackSize);
    EXPECT_EQ(why_illegal(spent, "draw"), "the stock is empty: recycle the waste first");
    const PositionPtr again = after_moves(spent, "recycle");
    EXPECT_THAT(again->text(), testing::AllOf(HasSubstr("stock=9c,Jc,7d,"), testing::EndsWith("waste= recycles=1")));
    EXPECT_EQ(why_illegal(again, "recycle"), "the waste can be recycled only when the stock is empty");
    EXPECT_EQ(why_illegal(after_draws(again, kPackSize), "recycle"), "no pass is left (passes=2)");
    EXPECT_EQ(why_illegal(after_draws(again, kPackSize), "draw"), "the stock is empty");
}

TEST(PyramidRules, TheGameEndsWithThePyramidOrWithTheMoves) {
    std::string gaps;
    for (int slot = 1; slot < kSlots; ++slot) gaps += " ..";
    const PositionPtr won = after_moves(table("6c" + gaps + " stock=7c,Kd"), "draw 6c+7c");
    EXPECT_THAT(won->returns(), ElementsAre(1));
    EXPECT_EQ(table(won->text())->outcome(), "Won: the pyramid is cleared.");
    EXPECT_EQ(table("6c" + gaps + " waste=2c,7c")->outcome(),
              "Lost: no move is left, with 1 card still in the pyramid.");
}

TEST(PyramidNotation, InputIsForgiving) {
    const PositionPtr start = table(to_lower(kDeal) + "  ");
    EXPECT_EQ(start->text(), kDeal);
    EXPECT_EQ(start->move_text(start->parse_move("7♥ + 6D")), "6d+7h");
    EXPECT_EQ(start->move_text(start->parse_move("DRAW")), "draw");
    EXPECT_EQ(table(kPyramid + " WASTE = 10h, 9c")->text(), kPyramid + " stock= waste=Th,9c recycles=0");
}

TEST(PyramidNotation, EachIllegalMoveHasItsReason) {
    const PositionPtr position = after_moves(table(kDeal), "Ks");
    EXPECT_EQ(why_illegal(position, "6d+7s"), "7s is covered by 6d");
    EXPECT_EQ(why_illegal(position, "6c+7h"), "6c is covered by 2c and 7h");
    EXPECT_EQ(why_illegal(position, "2c+3c"), "2c and 3c total 5, not 13");
    EXPECT_EQ(why_illegal(position, "Ks"), "Ks has already been removed");
    EXPECT_EQ(why_illegal(position, "2c+2c"), "a card can't pair with itself");
    EXPECT_THAT(why_illegal(position, "2c"), HasSubstr("needs a partner"));
    EXPECT_THAT(why_illegal(position, "Kc+2c"), HasSubstr("a king is removed by itself"));
    EXPECT_THAT(why_illegal(position, "6d+7x"), HasSubstr("\"7x\" is not a card"));
    EXPECT_THAT(why_illegal(position, "fold"), HasSubstr("write draw, recycle"));
}

TEST(PyramidNotation, EachImpossiblePositionHasItsReason) {
    const std::vector<std::pair<std::string, std::string>> reasons{
        {kDeal.substr(3), "a deal is 52 cards, not 51"},
        {"Kh" + kDeal.substr(2), "Kh appears twice, as pyramid card 1 and as stock card 24"},
        {"Zz" + kDeal.substr(2), "pyramid card 1: \"Zz\" is not a card"},
        {"Ac stock=2c", "has 1 places, not 28"},
        {kPyramid + " talon=9c", "unknown key \"talon\""},
        {kPyramid + " recycles=1", "recycles=1 needs more than passes=1"},
        {kPyramid + " recycles=-1", "not a count"},
        {".." + kPyramid.substr(2) + " waste=Ac stock=" + kDeal.substr(kPyramid.size()), "hold 25 cards"}};
    for (const auto& [text, reason] : reasons) {
        EXPECT_THAT(refusal([typed = text] { return table(typed); }), HasSubstr(reason));
    }
}

TEST(PyramidView, HidesOnlyTheCardsThatWereNeverFaceUp) {
    const auto stock_top = [](const PositionPtr& position, Viewer viewer) {
        return position->fields(viewer).find("stock.top")->value;
    };
    const Field::Value nine = std::string("9c");
    EXPECT_EQ(stock_top(table(kDeal), 0), Field::Value());
    EXPECT_EQ(stock_top(table(kDeal), kAllSeeing), nine);
    EXPECT_EQ(stock_top(table(kDeal, {{"stock_top", "true"}}), 0), nine);
    EXPECT_THAT(table(kDeal)->diagram(0), Not(HasSubstr("9c")));

    const PositionPtr second_pass = after_moves(after_draws(table(kDeal, {{"passes", "2"}}), kPackSize), "recycle");
    Rng rng;
    EXPECT_EQ(second_pass->fields(0), second_pass->fields(kAllSeeing));
    EXPECT_EQ(second_pass->resample(0, rng)->text(), second_pass->text());
}

TEST(PyramidView, SamplesShuffleTheUnseenCardsAndNoOthers) {
    const PositionPtr position = table(kPyramid + " stock=9c,9d,9h,9s waste=Tc", {{"stock_top", "true"}});
    Rng rng;
    std::set<std::string> orders;
    for (int sample = 0; sample < 100; ++sample) orders.insert(position->resample(0, rng)->text());
    EXPECT_EQ(orders.size(), 6);
    EXPECT_THAT(orders, testing::Each(HasSubstr("stock=9c,")));
}

TEST(PyramidRules, GreedyPrefersKingsAndThenThePyramidsOwnPairs) {
    const auto choice = [](std::string_view moves) {
        return after_moves(table(kDeal), moves)->analyse({.agent = "greedy"}).moves.front().text;
    };
    EXPECT_EQ(choice("draw"), "Ks");
    EXPECT_EQ(choice("draw Ks"), "6d+7h");
    EXPECT_EQ(choice("draw Ks 6d+7h"), "4c+9c");
}

}  // namespace
}  // namespace plyground::pyramid
