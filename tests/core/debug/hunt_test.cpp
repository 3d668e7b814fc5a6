#include "core/debug/hunt.hpp"

#include <gmock/gmock.h>

#include "tests/support/nim.hpp"

namespace plyground {
namespace {

/// Takes one stick a move, but does something else on the fourth move of the game with seed 12.
Hunt nim_hunt(const Breakpoint& breakpoint, const GradedDecision& odd_one) {
    const auto ask = [odd_one](const Record& record) {
        if (record.seed() == 12 && record.undo_stack().size() == 3) return odd_one;
        return GradedDecision{{.move = record.position()->parse_move("take1")}};
    };
    return {test::make_nim(), {}, 10, {{Breakpoint(Breakpoint::Kind::kPly, "1"), false}, {breakpoint}}, ask};
}

TEST(Hunt, StopsOnTheFirstHitWithItsGameAndGrade) {
    const GradedDecision blunder{{.move = encode(3)}, Grade{{.best = "take1", .loss = 2}}};
    const HuntReport report = run_hunt(nim_hunt({Breakpoint::Kind::kLoss, "1"}, blunder), {}, {});
    EXPECT_EQ(report.games, 3U);
    EXPECT_EQ(report.moves, 24U);
    EXPECT_THAT(report.hit, testing::ElementsAre(1));
    ASSERT_NE(report.record, nullptr);
    EXPECT_EQ(report.record->position()->text(), "4 0");
    EXPECT_EQ(report.record->grade(report.record->current())->fair.best, "take1");
    EXPECT_EQ(report.decisions.size(), 4U);
}

TEST(Hunt, StopsBeforeTheMoveOnAFault) {
    const HuntReport report = run_hunt(nim_hunt({Breakpoint::Kind::kFault, ""}, {{.fault = AgentFault{}}}), {}, {});
    ASSERT_NE(report.record, nullptr);
    EXPECT_EQ(report.record->position()->text(), "7 1");
    EXPECT_TRUE(report.decisions.back().fault);
}

TEST(Hunt, PassesOverOtherFaultsUntilItIsStopped) {
    Hunt hunt = nim_hunt({Breakpoint::Kind::kMove, "take3"}, {{.fault = AgentFault{}}});
    std::stop_source source;
    hunt.ask = [&source, ask = hunt.ask](const Record& record) {
        if (record.seed() == 14) source.request_stop();
        return ask(record);
    };
    const HuntReport report = run_hunt(hunt, source.get_token(), {});
    EXPECT_EQ(report.record, nullptr);
    EXPECT_EQ(report.games, 5U);
    EXPECT_EQ(report.faults, 1U);
}

}  // namespace
}  // namespace plyground
