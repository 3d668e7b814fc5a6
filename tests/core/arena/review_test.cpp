#include <gmock/gmock.h>

#include "core/arena/match.hpp"
#include "core/arena/match_review.hpp"
#include "core/arena/suite.hpp"
#include "core/files/file_io.hpp"
#include "core/games/all_games.hpp"
#include "tests/support/bots.hpp"
#include "tests/support/refusal.hpp"

namespace plyground {
namespace {

class ReviewTest : public testing::Test {
protected:
    [[nodiscard]] Grade grade_of(const char* game, const char* text, const char* move) const {
        const PositionPtr position = games.find(game).parse({}, text);
        return grade_move(*position, position->parse_move(move), judge).value();
    }

    static constexpr const char* kEndgame = "trump=h talon= hands=6c,Ah/7c attacker=0";

    GameList games = all_games();
    Judge judge{{.nodes = 2000}};
    test::ScratchFolder scratch;
};

TEST_F(ReviewTest, AThrownWinIsAProvenBlunder) {
    const Judgement thrown = grade_of("durak", kEndgame, "6c").fair;
    EXPECT_EQ(thrown.best, "Ah");
    EXPECT_EQ(thrown.loss, 2);
    EXPECT_TRUE(thrown.exact);
    EXPECT_EQ(severity_of(games.find("durak"), thrown.loss), Severity::kBlunder);
    EXPECT_EQ(grade_of("durak", kEndgame, "Ah").fair.loss, 0);
}

TEST_F(ReviewTest, BadLuckIsNoMistake) {
    const Grade grade = grade_of("blackjack", "player=Ts,2h dealer=Td,7c shoe=Kd,5c", "hit");
    EXPECT_EQ(grade.fair.loss, 0);
    EXPECT_TRUE(grade.fair.exact);
    EXPECT_GE(grade.all_seeing.value().loss, 0);
    const Grade lucky = grade_of("blackjack", "player=Ts,8h dealer=Td,Tc shoe=3d", "stand");
    EXPECT_EQ(lucky.fair.loss, 0);
    EXPECT_EQ(lucky.all_seeing.value().best, "double");
}

TEST_F(ReviewTest, ALossIsExactOnlyWhenNoEstimateCouldChangeIt) {
    const auto judged = [&](std::vector<RankedMove> rows) {
        return judgement_of(games.find("checkers"), {.moves = std::move(rows)}, Move{2});
    };
    EXPECT_TRUE(judged({{{1}, "a", 1, true}, {{3}, "c", 0.5}, {{2}, "b", -1, true}}).exact);
    EXPECT_FALSE(judged({{{1}, "a", 1, true}, {{2}, "b", 0.5}}).exact);
    EXPECT_FALSE(judged({{{1}, "a", 0.5}, {{2}, "b", -1, true}}).exact);
    EXPECT_FALSE(judged({{{1}, "a", 0, true}, {{3}, "c", -0.1}, {{2}, "b", -1, true}}).exact);
    // A search that ranks by visits may value a later move higher, which is no gain.
    EXPECT_EQ(judged({{{1}, "a", 0.1}, {{2}, "b", 0.3}}).loss, 0);
}

TEST_F(ReviewTest, GradesDoNotDependOnThreadsAndSkipTheStepBetweenRounds) {
    Record record(games.find("blackjack").parse({}, "player=Ts,Th dealer=6d,Tc shoe=Kd"));
    record.play_text("hit next bet:1");
    const auto grades = [&](int threads) {
        judge.budget.threads = threads;
        std::map<NodeId, Grade> made;
        grade_nodes(record, record.main_line(), judge, [&](NodeId node, const Grade& grade) { made[node] = grade; });
        return made;
    };
    const std::map<NodeId, Grade> alone = grades(1);
    EXPECT_EQ(alone.size(), 2);
    EXPECT_EQ(alone.begin()->second.fair.best, "stand");
    EXPECT_EQ(grades(3), alone);

    std::stop_source stop;
    stop.request_stop();
    judge.budget.stop = stop.get_token();
    EXPECT_TRUE(grades(1).empty());
}

TEST_F(ReviewTest, AMatchsWorstMoveBecomesATestThatItsAgentMisses) {
    const Schedule schedule({.game = games.find("durak").shared_from_this(),
                             .agents = {"greedy", "best"},
                             .games = 2,
                             .nodes = 2000,
                             .positions = {kEndgame}});
    std::vector<std::shared_ptr<const GameResult>> played;
    const GameSink keep = [&](const GameResult& game, const Tally& /*tally*/) {
        played.push_back(std::make_shared<GameResult>(game));
    };
    static_cast<void>(run_match(schedule.spec(), {}, {.on_game = keep}));
    MatchReview review;
    review_games(schedule, played, judge, review);
    EXPECT_DOUBLE_EQ(review.agents[0].mean_loss(), 2.0 / static_cast<double>(review.agents[0].moves));
    EXPECT_EQ(review.agents[1].mean_loss(), 0);
    ASSERT_EQ(review.worst.size(), 1);
    EXPECT_EQ(review.worst[0].move, "6c");

    const Record record = graded_record(schedule, review.worst[0]);
    EXPECT_EQ(record.position()->text(), review.worst[0].position->text());
    const SuiteTest kept = test_of_position(record, record.current(), judge).value();
    EXPECT_EQ(add_to_suite(scratch / "suite.json", {kept, kept}), 1);
    const SuiteTest loaded = load_suite(scratch / "suite.json", games).at(0);
    EXPECT_THAT(loaded.right, testing::ElementsAre("Ah"));
    const auto outcome = [&](const std::string& spec) {
        Player player({}, record.game(), spec);
        return run_test(loaded, player, {.time = std::chrono::minutes(1), .nodes = 2000});
    };
    EXPECT_TRUE(outcome("best").passed);
    EXPECT_FALSE(outcome("greedy").passed);
    EXPECT_TRUE(outcome(test::scripted_bot("crashes")).fault);
}

TEST_F(ReviewTest, ABadSuiteIsRefusedWithThePlace) {
    const std::filesystem::path path = scratch / "suite.json";
    const auto refused = [&](const std::string& tests) {
        write_file_atomically(path, R"({"format":"plyground-suite","version":1,"tests":)" + tests + "}");
        return test::refusal([&] { return load_suite(path, games); });
    };
    const std::string start = std::string(R"([{"game":"durak","position":")") + kEndgame + '"';
    EXPECT_EQ(refused(start + R"(,"right":["AH"]}])"), "(accepted)");
    EXPECT_THAT(refused(start + R"(,"right":["Ks"]}])"), testing::ContainsRegex("test 1 of .*\"Ks\" is illegal"));
    EXPECT_THAT(refused(start + R"(,"right":7}])"), testing::HasSubstr("\"right\" has the wrong type"));
    EXPECT_THAT(refused("[]"), testing::HasSubstr("has no tests"));

    write_file_atomically(path, "precious notes");
    EXPECT_THAT(test::refusal([&] { return add_to_suite(path, {}); }), testing::HasSubstr("suite.json"));
    EXPECT_EQ(read_file(path), "precious notes");
}

}  // namespace
}  // namespace plyground
