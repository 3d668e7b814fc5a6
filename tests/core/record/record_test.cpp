#include "core/record/record.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "core/record/record_file.hpp"
#include "tests/support/nim.hpp"
#include "tests/support/refusal.hpp"

namespace plyground {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

PositionPtr heap_of(int sticks) { return test::make_nim()->deal({{"sticks", std::to_string(sticks)}}, 0); }

std::vector<std::string> main_moves(const Record& record) { return record.moves_to(record.line_end(record.root())); }

bool seat_0_is_person(Seat seat) { return seat == 0; }

TEST(Record, AnotherMoveOpensAVariationAndTheSameMoveDoesNot) {
    Record record(heap_of(10));
    const NodeId end = record.play_text("take1 take2");
    record.back();
    EXPECT_EQ(record.play_text("take2"), end);
    record.back();
    const NodeId other = record.play_text("take3");
    EXPECT_THAT(record.node(record.node(end).parent).children, ElementsAre(end, other));
    EXPECT_THAT(main_moves(record), ElementsAre("take1", "take2"));
    EXPECT_FALSE(record.on_main_line(other));
    EXPECT_EQ(record.mover(other), 1);
    EXPECT_EQ(record.position()->text(), "6 0");
}

TEST(Record, UndoKeepsAllOfThisGameAndAThousandStepsOfEarlierOnes) {
    Record record(heap_of(3000));
    const std::weak_ptr<const Position> first_start = record.start();
    const NodeId first_move = record.play_text("take1");
    for (int move = 1; move < 600; ++move) record.play_text("take1");
    record.restart(heap_of(2000), 0);
    for (int move = 0; move < 1500; ++move) record.play_text("take1");
    record.undo_to(0);
    EXPECT_EQ(record.position()->text(), "3000 0");
    record.undo_to(2101);
    EXPECT_EQ(record.undo_stack().size(), 2101);

    record.restart(heap_of(10), 0);
    EXPECT_EQ(record.undo_stack().size(), 1000);
    EXPECT_TRUE(first_start.expired());
    EXPECT_FALSE(record.go_to(first_move));
    record.undo_to(0);
    EXPECT_EQ(record.start()->text(), "2000 0");
    EXPECT_EQ(main_moves(record), std::vector<std::string>(501, "take1"));
    record.undo_to(1000);
    EXPECT_EQ(record.position()->text(), "10 0");
}

TEST(Record, PromotesOneLevelOrAll) {
    Record record(heap_of(20));
    record.play_text("take1");
    record.to_start();
    record.play_text("take2 take1");
    record.back();
    const NodeId deep = record.play_text("take3 take3");
    record.promote(deep);
    EXPECT_THAT(main_moves(record), ElementsAre("take1"));
    record.undo();
    record.make_main_line(deep);
    EXPECT_THAT(main_moves(record), ElementsAre("take2", "take3", "take3"));
}

TEST(Record, DeletingTakesTheCurrentNodeAndTheEndingAlong) {
    Record record(heap_of(10));
    const NodeId first = record.play_text("take1");
    const NodeId last = record.play_text("take2");
    record.set_player(1, "Anna");
    record.declare({.kind = Ending::Kind::kResigned, .seat = 0});
    EXPECT_EQ(record.outcome(), "Anna wins: Seat 0 resigned.");
    record.erase(first);
    EXPECT_EQ(record.current(), record.root());
    EXPECT_FALSE(record.ending());
    EXPECT_FALSE(record.go_to(last));
    record.undo();
    EXPECT_EQ(record.current(), last);
    EXPECT_TRUE(record.over());
    record.back();
    EXPECT_FALSE(record.over());
}

TEST(Record, AFailedOrEmptyCommandChangesNothing) {
    Record record(heap_of(10));
    record.play_text("take1");
    record.play_text("take2");
    record.undo();
    const std::string before = record_to_text(record);
    EXPECT_THAT(test::refusal([&] { return record.play_text("take3 take9"); }),
                HasSubstr("move 2 \"take9\" is illegal"));
    record.set_comment(record.current(), "");
    record.promote(record.current());
    record.erase(record.root());
    record.set_player(0, "");
    EXPECT_EQ(record_to_text(record), before);
    EXPECT_EQ(record.undo_stack().size(), 1U);
    EXPECT_EQ(record.redo_stack().size(), 1U);
}

TEST(Record, StepsNameTheirCommandAndItsPositions) {
    Record record(heap_of(10));
    record.play_text("take1");
    const std::vector<std::string> line = {"take2", "take3", "take9", "take1"};
    const NodeId first = record.add_line(record.root(), line);
    EXPECT_THAT(record.moves_to(record.line_end(first)), ElementsAre("take2", "take3"));
    record.restart(heap_of(5), 7, "Edit");
    const std::vector<UndoStep>& steps = record.undo_stack();
    ASSERT_EQ(steps.size(), 3U);
    EXPECT_EQ(steps[0].label, "take1");
    EXPECT_EQ(steps[1].label, "Add the line take2");
    EXPECT_EQ(steps[2].before->text(), "9 1");
    EXPECT_EQ(steps[2].after->text(), "5 0");
    EXPECT_FALSE(record.contains(first));
    record.undo();
    EXPECT_TRUE(record.contains(first));
    EXPECT_EQ(record.seed(), 0U);
}

TEST(Record, UndoAgainstTheComputerGoesBackToThePerson) {
    Record record(heap_of(20));
    for (const char* move : {"take1", "take2", "take3", "take1"}) record.play_text(move);
    record.set_comment(record.current(), "hm");
    record.undo_turn(seat_0_is_person);
    EXPECT_EQ(record.undo_stack().size(), 4U);
    record.undo_turn(seat_0_is_person);
    EXPECT_EQ(record.position()->text(), "17 0");
    record.redo_turn(seat_0_is_person);
    EXPECT_EQ(record.position()->text(), "13 0");
    record.undo_turn([](Seat /*seat*/) { return false; });
    EXPECT_EQ(record.position()->text(), "14 1");
}

TEST(Record, GradesAreNoCommandsAndOutliveUndo) {
    Record record(heap_of(10));
    const NodeId id = record.play_text("take1");
    const std::uint64_t revision = record.content_revision();
    record.back();
    EXPECT_EQ(record.content_revision(), revision);
    record.set_grade(id, Grade{.fair = {.best = "take2", .loss = 2}});
    EXPECT_GT(record.content_revision(), revision);
    EXPECT_EQ(record.undo_stack().size(), 1U);
    record.undo();
    record.redo();
    EXPECT_EQ(record.grade(id)->fair.best, "take2");
}

void give_random_command(Record& record, Rng& rng) {
    const std::vector<NodeId> line = record.current_line();
    const NodeId id = line[rng.below(line.size())];
    const std::vector<Move> moves = record.position()->moves();
    switch (rng.below(14)) {
        case 0: return record.erase(id);
        case 1: return record.promote(id);
        case 2: return record.make_main_line(id);
        case 3: return record.set_comment(id, std::to_string(rng.below(9)));
        case 4: return record.set_tag("Round", std::to_string(rng.below(9)));
        case 5: return record.declare({.kind = Ending::Kind::kFault, .seat = 1, .reason = "late"});
        case 6: return rng.below(4) == 0 ? record.restart(heap_of(30), rng.next()) : record.replace(record, "Open");
        case 7:
        case 8: record.go_to(id); return;
        default:
            if (!moves.empty()) record.play(moves[rng.below(moves.size())]);
    }
}

TEST(Record, EveryCommandIsUndoneAndRedoneExactly) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Rng rng(seed);
        Record record(heap_of(30));
        std::vector<std::pair<std::string, std::string>> around_steps;
        for (int turn = 0; turn < 80; ++turn) {
            std::string before = record_to_text(record);
            give_random_command(record, rng);
            if (record.undo_stack().size() > around_steps.size()) {
                around_steps.emplace_back(std::move(before), record_to_text(record));
            }
        }
        for (std::size_t left = around_steps.size(); left > 0; --left) {
            ASSERT_TRUE(record.undo());
            ASSERT_EQ(record_to_text(record), around_steps[left - 1].first);
        }
        for (const auto& [before, after] : around_steps) {
            ASSERT_TRUE(record.redo());
            ASSERT_EQ(record_to_text(record), after);
        }
    }
}

TEST(Record, ASnapshotStaysAsItWasWhileTheRecordChanges) {
    Record record(heap_of(5000));
    for (int ply = 0; ply < 600; ++ply) record.play(record.position()->moves().front());
    const std::string expected = record_to_text(record);
    std::string seen;
    {
        const std::jthread reader([&seen, copy = record.snapshot()] { seen = record_to_text(copy); });
        for (const NodeId id : record.main_line()) record.set_comment(id, "changed");
        record.undo_to(10);
    }
    EXPECT_EQ(seen, expected);
}

TEST(Record, AVeryLongGameNeedsNoDeepStack) {
    Record record(heap_of(1'000'000));
    for (int ply = 0; ply < 100'000; ++ply) record.play(record.position()->moves().front());
    record.erase(record.node(record.root()).children.front());
    record.undo_to(0);
    record.undo_to(100'000);
    EXPECT_EQ(record.position()->text(), "900000 0");
    EXPECT_EQ(record.main_line().size(), 100'001U);
}

}  // namespace
}  // namespace plyground
