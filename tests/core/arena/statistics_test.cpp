#include <gmock/gmock.h>

#include <cmath>

#include "core/arena/csv.hpp"
#include "core/games/all_games.hpp"
#include "tests/support/games.hpp"
#include "tests/support/nim.hpp"
#include "tests/support/refusal.hpp"

namespace plyground {
namespace {

/// Paired games whose true score is known. With chance `luck` the deal decides both games, one for each side.
struct PairModel {
    double win;
    double draw;
    double luck;

    [[nodiscard]] double score() const { return luck / 2 + (1 - luck) * (win + draw / 2); }

    [[nodiscard]] double pair_points(Rng& rng) const {
        const auto points = [&](double roll) { return roll < win ? 1 : (roll < win + draw ? 0.5 : 0); };
        return rng.unit() < luck ? 1 : points(rng.unit()) + points(rng.unit());
    }
};

bool covers(const Estimate& estimate, double truth) { return estimate.low <= truth && truth <= estimate.high; }

/// How often `trial` comes out true. With this many runs, 95% is measured to about half a point.
template <class Trial>
double rate_of(const Trial& trial, int runs = 1500) {
    Rng rng(1);
    int hits = 0;
    for (int run = 0; run < runs; ++run) hits += static_cast<int>(trial(rng));
    return static_cast<double>(hits) / runs;
}

void note_rate(const std::string& what, double rate) { testing::Test::RecordProperty(what, std::to_string(rate)); }

TEST(Intervals, CoverTheTrueScore) {
    for (const PairModel model : {PairModel{0.5, 0, 0}, {0.7, 0.1, 0.6}, {0.1, 0.85, 0}, {0.983, 0.002, 0}}) {
        for (const int deals : {1, 5, 30, 300}) {
            const double coverage = rate_of([&](Rng& rng) {
                Sample sample;
                for (int deal = 0; deal < deals; ++deal) sample.add({model.pair_points(rng), 2});
                return covers(sample.share(), model.score());
            });
            note_rate("score_" + std::to_string(model.win) + '_' + std::to_string(deals), coverage);
            EXPECT_GT(coverage, 0.93) << model.win << " over " << deals;
            // Covering is easy for an interval that is too wide.
            EXPECT_TRUE(deals < 300 || coverage < 0.98) << model.win << ": " << coverage;
        }
    }
}

TEST(Intervals, StaySaneAtTheEdges) {
    Sample sample;
    EXPECT_EQ(sample.share(), (Estimate{0, 0, 1}));
    for (int deal = 0; deal < 10; ++deal) sample.add({2, 2});
    EXPECT_DOUBLE_EQ(sample.share().high, 1);
    EXPECT_NEAR(sample.share().low, 0.7225, 1e-4);  // Wilson's bound for ten of ten.
    EXPECT_EQ(elo_of_score(1), kWidestElo);
    EXPECT_NEAR(elo_of_score(0.75), 190.85, 0.01);

    Sample mirrored;
    for (int deal = 0; deal < 50; ++deal) mirrored.add({1, 2});
    EXPECT_THAT(mirrored.share().low, testing::AllOf(testing::Gt(0.46), testing::Lt(0.49)));
}

/// A shoe whose rounds share some luck, as those of a player who counts cards do.
GameResult model_shoe(std::uint64_t number, double edge, Rng& rng) {
    GameResult shoe{.number = number, .seats = {{.agent = static_cast<int>(number % 2)}}};
    const double richness = rng.unit() < 0.5 ? 0.1 : -0.1;
    for (std::size_t left = 8 + rng.below(5); left > 0; --left) {
        shoe.rounds.add_round(rng.unit() < (1 + edge + richness) / 2 ? 1 : -1);
    }
    return shoe;
}

TEST(Intervals, CoverTheTrueGainAndDifference) {
    const Schedule schedule({.game = test::needed_game(all_games(), "blackjack"), .agents = {"a", "b"}});
    for (const std::uint64_t shoes : {1, 10, 100}) {
        int differences_covered = 0;
        const double coverage = rate_of(
            [&](Rng& rng) {
                Tally tally(schedule);
                for (std::uint64_t shoe = 0; shoe < shoes; ++shoe) {
                    Rng same_cards(rng.next());
                    Rng again = same_cards;
                    tally.add(model_shoe(2 * shoe, -0.05, same_cards));
                    tally.add(model_shoe(2 * shoe + 1, 0.05, again));
                }
                const Standings standings = tally.standings();
                differences_covered += static_cast<int>(covers(standings.agents[1].difference.value(), 0.1));
                return covers(standings.agents[0].score, -0.05);
            },
            1000);
        note_rate("gain_" + std::to_string(shoes), coverage);
        EXPECT_THAT(coverage, testing::AllOf(testing::Gt(0.925), testing::Lt(0.99))) << shoes;
        EXPECT_GT(differences_covered, 930) << shoes;
    }
}

SprtState::Result run_sprt(const Sprt& test, const PairModel& model, Rng& rng) {
    Sample first;
    Sample second;
    YieldProducts both;
    for (;;) {
        const double points = model.pair_points(rng);
        first.add({points, 2});
        second.add({2 - points, 2});
        both.add({points, 2}, {2 - points, 2});
        const SprtState state = sprt_state(test, Lead::between(first, second, both, 1), false);
        if (state.result != SprtState::Result::kUndecided) return state.result;
    }
}

TEST(Sprt, KeepsItsErrorRates) {
    const Sprt test{0, 30};
    for (const auto& [draw, luck] : {std::pair{0.0, 0.0}, {0.6, 0.0}, {0.1, 0.7}}) {
        for (const double elo : {test.low, test.high}) {
            const PairModel model{(score_of_elo(elo) - luck / 2) / (1 - luck) - draw / 2, draw, luck};
            const auto wrong = elo == test.low ? SprtState::Result::kH1 : SprtState::Result::kH0;
            const double errors = rate_of([&](Rng& rng) { return run_sprt(test, model, rng) == wrong; });
            note_rate("sprt_" + std::to_string(draw) + '_' + std::to_string(elo), errors);
            EXPECT_THAT(errors, testing::AllOf(testing::Gt(0.02), testing::Lt(0.062))) << draw << " at " << elo;
        }
    }
}

TEST(Sprt, EndsWhenEveryDealGoesAlike) {
    Rng rng;
    EXPECT_EQ(run_sprt({}, {1, 0, 0}, rng), SprtState::Result::kH1);
    EXPECT_EQ(run_sprt({}, {0, 1, 0}, rng), SprtState::Result::kH0);
}

TEST(Sprt, RefusesBoundsThatMakeNoSense) {
    EXPECT_EQ(Sprt::parse("-2, 3, 0.01, 0.1"), (Sprt{-2, 3, 0.01, 0.1}));
    for (const char* text : {"5", "5,0", "0,x", "0,5,0,0.05", "0,5,0.05"}) {
        EXPECT_THAT(test::refusal([&] { return Sprt::parse(text); }), testing::HasSubstr("sequential test")) << text;
    }
}

TEST(Csv, ANameThatLooksLikeAFormulaStaysText) {
    EXPECT_EQ(csv_text("greedy"), "greedy");
    EXPECT_EQ(csv_text("@sum"), "'@sum");
    EXPECT_EQ(csv_text(" -1"), "' -1");
    const Schedule schedule({.game = test::make_nim(), .agents = {"mcts:nodes=5,threads=1", "cmd:bot"}});
    const GameResult game{.seats = {{0, 1, 3, 0.5}, {1, -1, 2, 0.25, "=1+\"2\""}}};
    EXPECT_EQ(game_csv(schedule, game),
              "1,1,0,\"mcts:nodes=5,threads=1\",,1,1,3,0.5,\n1,1,1,cmd:bot,\"'=1+\"\"2\"\"\",-1,1,2,0.25,\n");
    Tally tally(schedule);
    tally.add(game);
    EXPECT_THAT(standings_csv(tally.standings()), testing::HasSubstr("\ncmd:bot,\"'=1+\"\"2\"\"\",1,0,0,1,0,0,0,"));
}

}  // namespace
}  // namespace plyground
