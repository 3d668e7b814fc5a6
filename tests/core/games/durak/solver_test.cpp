#include <map>

#include "core/games/durak/prover.hpp"
#include "core/games/durak/training.hpp"
#include "tests/core/games/durak/durak_test.hpp"
#include "tests/support/cases.hpp"

namespace plyground::durak {
namespace {

using testing::HasSubstr;

int sign_of(double returned) { return int{returned > 0} - int{returned < 0}; }

/// Minimax with no pruning, which takes each run of takes for a position of its own.
class PlainMinimax {
public:
    PlainMinimax(const Rules& rules, Seat seat) : rules_(rules), seat_(seat) {}

    int value(const State& state) {
        if (state.over()) return sign_of(Rules::returns(state, seat_));
        if (state.phase != Phase::kLead) return best_move_value(state);
        State unknown = state;
        unknown.known = CardSet();
        const std::string key = rules_.position_text(unknown);
        if (!values_.contains(key)) values_.emplace(key, best_move_value(state));
        return values_.at(key);
    }

private:
    int best_move_value(const State& state) {
        const int sign = state.to_move == seat_ ? 1 : -1;
        int best = -1;
        for (const Move move : moves_of(state)) best = std::max(best, sign * value(after(state, move)));
        return sign * best;
    }

    Rules rules_;
    Seat seat_;
    std::map<std::string, int> values_;
};

/// Five cards of two ranks, so that transfers and cycles abound.
State tiny_endgame(const Rules& rules, Rng& rng) {
    State state = rules.deal(rng.next());
    state.hands = {};
    state.dealt = {};
    state.known = CardSet();
    state.talon_count = 0;
    CardSet pool = CardSet::deck(8);
    for (int dealt = 0; dealt < 5; ++dealt) {
        const Card card = pool.nth(static_cast<int>(rng.below(pool.size())));
        pool.erase(card);
        state.hands[dealt % state.seats].insert(card);
    }
    begin_bout(state, static_cast<Seat>(rng.below(state.seats)));
    return state;
}

bool without_limit(std::uint64_t /*nodes*/) { return true; }

std::vector<std::tuple<std::string, double, bool, std::vector<std::string>>> rows_of(const Analysis& analysis) {
    decltype(rows_of(analysis)) rows;
    for (const RankedMove& row : analysis.moves) rows.emplace_back(row.text, row.value, row.exact, row.line);
    return rows;
}

TEST(DurakProver, AgreesWithMinimaxAtEveryRunOfTakes) {
    Rng rng;
    int decided_by_the_run = 0;
    for (int trial = 0; trial < 120; ++trial) {
        const Rules rules = rules_with({{"transfer", "true"}, {"players", trial % 6 == 5 ? "3" : "2"}});
        State state = tiny_endgame(rules, rng);
        PlainMinimax minimax(rules, state.to_move);
        // One prover for all runs, so that what it found at one is used at the others.
        Prover prover(1 << 20);
        const int value_at_first = minimax.value(state);
        for (const int takes : {58, 0, 59, 55, 57, 30, 56}) {
            state.takes = takes;
            ASSERT_EQ(prover.value(state, state.to_move, Opposition::kPerfect, without_limit), minimax.value(state))
                << rules.position_text(state);
            decided_by_the_run += static_cast<int>(minimax.value(state) != value_at_first);
        }
    }
    EXPECT_GT(decided_by_the_run, 10);
}

TEST(DurakSolver, SolvesTheEndgameCasesWithLinesThatBearThemOut) {
    for (const Json& test_case : test::read_cases("durak-endgames")) {
        SCOPED_TRACE(test_case.dump());
        const PositionPtr position = position_of(test_case["position"].get<std::string>());
        const int value = test_case["value"].get<int>();
        const Solution solution = position->solve({});
        EXPECT_EQ(solution.result, (std::array{Verdict::kLoss, Verdict::kDraw, Verdict::kWin}[value + 1]));
        const PositionPtr end = after_moves(position, join(solution.line, " "));
        ASSERT_TRUE(end->over());
        EXPECT_EQ(end->returns()[*position->to_move()], value);

        std::vector<std::string> best;
        for (const RankedMove& row : position->analyse({}).moves) {
            EXPECT_TRUE(row.exact);
            EXPECT_EQ(after_moves(position, join(row.line, " "))->returns().at(*position->to_move()), row.value);
            if (row.value == value) best.push_back(row.text);
        }
        EXPECT_THAT(best, testing::UnorderedElementsAreArray(test_case["best"].get<std::vector<std::string>>()));
    }
}

TEST(DurakSolver, ASeatThatGoesOutFirstStillDrawsIfTheOthersDo) {
    const PositionPtr position = position_of("trump=c talon= hands=6d/7d,8s/9s attacker=0");
    const Solution solution = position->solve({});
    EXPECT_EQ(solution.result, Verdict::kDraw);
    EXPECT_EQ(after_moves(position, join(solution.line, " "))->returns().at(0), 0);
}

TEST(DurakSolver, ResultsValuesAndReturnsAgreeForAnyNumberOfPlayers) {
    Rng rng;
    std::map<int, int> results;
    for (int trial = 0; trial < 90; ++trial) {
        const Rules rules =
            rules_with({{"transfer", trial % 2 == 0 ? "true" : "false"}, {"players", std::to_string(3 + (trial % 3))}});
        State state = tiny_endgame(rules, rng);
        state.takes = kMostTakes - 4;
        const PositionPtr position = position_of(rules.position_text(state));
        SCOPED_TRACE(position->text());
        const auto sign_after = [&](const std::vector<std::string>& line) {
            return sign_of(after_moves(position, join(line, " "))->returns().at(state.to_move));
        };
        PlainMinimax minimax(rules, state.to_move);
        const int value = minimax.value(state);
        ++results[value];
        const Solution solution = position->solve({});
        ASSERT_EQ(solution.result, (std::array{Verdict::kLoss, Verdict::kDraw, Verdict::kWin}[value + 1]));
        EXPECT_EQ(sign_after(solution.line), value);
        for (const RankedMove& row : position->analyse({.budget = {.nodes = 2000}, .see_hidden = true}).moves) {
            const int truth = minimax.value(after(state, decode<Move>(row.move)));
            EXPECT_EQ(row.exact && row.value == 1, truth == 1) << row.text;
            EXPECT_TRUE(!row.exact || sign_after(row.line) == row.value) << row.text;
        }
    }
    EXPECT_EQ(results.size(), 3U);
}

TEST(DurakSearch, MctsValuesASureWinAsOneWhateverItsShare) {
    const Request request{.agent = "mcts", .budget = {.nodes = 50}, .see_hidden = true};
    EXPECT_EQ(position_of("trump=c hands=Ac/7d,8s/")->analyse(request).moves[0].value, 1);
}

TEST(DurakSolver, FindsTheShortestWin) {
    // An ace, the take, the other ace and a pass; then the six and any answer.
    const Solution solution = position_of("trump=h hands=6c,Ah,As/7c,8d,9d")->solve({.shortest = true});
    EXPECT_EQ(solution.result, Verdict::kWin);
    EXPECT_THAT(solution.reason, HasSubstr("it takes 6 moves at most"));
    EXPECT_EQ(solution.line.size(), 6U);
}

TEST(DurakSolver, LeavesCirclesOutOfALine) {
    const PositionPtr position = position_of("trump=h hands=9d,9h,Qc,Qh/Ah,As/Td,Th,Kh,Ks");
    const Solution solution = position->solve({});
    EXPECT_EQ(solution.result, Verdict::kLoss);
    EXPECT_LT(solution.line.size(), 60U);
    EXPECT_EQ(after_moves(position, join(solution.line, " "))->returns().at(0), -1);
}

TEST(DurakSolver, SeesThroughTheTalonOnlyWhenAskedTo) {
    const PositionPtr position = position_of("talon=9d,Td,Ah hands=6c,7s,Kh/7c,8s,Qd");
    EXPECT_FALSE(position->analyse({.budget = {.nodes = 500}}).moves[0].exact);
    const Analysis open = position->analyse({.see_hidden = true});
    EXPECT_TRUE(open.moves[0].exact);
    EXPECT_EQ(open.moves[0].value, PlainMinimax(rules_with(), 0).value(state_of(position)));
}

TEST(DurakSolver, FallsBackToEstimatesWhenTheHandsAreTooLarge) {
    const PositionPtr position =
        position_of("trump=h hands=6c,6h,7d,8s,9c,9h,Td,Js,Qc,Kh,Ad/6d,7c,7h,8d,9s,Tc,Th,Jd,Qs,Kc,Ah transfer=true");
    const Request brief{.budget = {.nodes = 1000, .memory_bytes = 1 << 16}};
    const Analysis analysis = position->analyse(brief);
    EXPECT_EQ(analysis.moves.size(), 11U);
    EXPECT_FALSE(analysis.moves[0].exact);
    EXPECT_LT(analysis.nodes, 1100U);
    EXPECT_EQ(position->solve(brief).result, Verdict::kUnknown);
}

TEST(DurakSearch, GivesTheSameHintWhateverTheHiddenCardsAre) {
    Rng rng;
    int shuffled = 0;
    for (const Settings& settings : varied_settings()) {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            const std::vector<PositionPtr> game = random_game(settings, seed);
            const PositionPtr& position = game[rng.below(game.size() - 1)];
            const PositionPtr other = position->resample(*position->to_move(), rng);
            shuffled += static_cast<int>(other->text() != position->text());
            const Request request{.budget = {.nodes = 300}, .seed = seed, .lines = static_cast<int>(seed % 2)};
            ASSERT_EQ(rows_of(position->analyse(request)), rows_of(other->analyse(request))) << position->text();
        }
    }
    EXPECT_GT(shuffled, 30);
}

TEST(DurakSearch, ReportsProgressAndStopsOnSeveralThreads) {
    std::stop_source stop;
    std::size_t reported_moves = 0;
    const auto stop_at_first_report = [&](const Analysis& snapshot) {
        reported_moves = snapshot.moves.size();
        stop.request_stop();
    };
    const Analysis analysis =
        durak::make_game()
            ->deal({{"players", "4"}}, 1)
            ->analyse({.budget = {.threads = 3, .stop = stop.get_token()}, .on_progress = stop_at_first_report});
    EXPECT_EQ(reported_moves, 6U);
    EXPECT_TRUE(std::ranges::is_sorted(analysis.moves, std::greater{}, &RankedMove::value));
}

TEST(DurakSearch, AnswersEarlyWhenOnlyAMoveIsWanted) {
    const Request request{.budget = {.nodes = 1'000'000}, .lines = 1};
    EXPECT_LE(position_of("talon=9d,Td,Ah hands=Ac,7s/7c,8s", "Ac")->analyse(request).nodes, 8U);
    const Analysis clear = position_of("talon=9d,Td,Jd,Qd,Kd,6h hands=6c,Ah/7c,8s,9s,Ts,Js,Qs")->analyse(request);
    EXPECT_LT(clear.nodes, 100'000U);
}

TEST(DurakSearch, KeepsATreeOfPlayoutsOrOfProofs) {
    const Analysis sampled = durak::make_game()->deal({}, 1)->analyse({.budget = {.nodes = 600}, .keep_tree = true});
    const auto leads = sampled.tree->branches({});
    ASSERT_EQ(leads.size(), 6U);
    EXPECT_EQ(leads[0].cells[0], "100");
    EXPECT_GT(sampled.tree->branches(std::array{leads[0].key}).size(), 1U);

    const Analysis proven = position_of("trump=h hands=6c,Ah/7c")->analyse({.keep_tree = true});
    const auto first = proven.tree->branches({});
    EXPECT_EQ(first[0].move + ' ' + first[0].cells[0] + ", " + first[1].move + ' ' + first[1].cells[0],
              "Ah win, 6c loss");
    EXPECT_EQ(proven.tree->branches(std::array{first[0].key})[0].move, "take");
}

double score_against_greedy(const std::string& level, int games) {
    const GamePtr game = durak::make_game();
    double points = 0;
    for (int number = 0; number < games; ++number) {
        PositionPtr position = game->deal({}, number / 2);
        Request own{.settings = {{"level", level}}, .budget = {.nodes = 150}, .lines = 1};
        for (; !position->over(); ++own.seed) {
            const bool own_turn = position->to_move() == number % 2;
            position = position->after(position->analyse(own_turn ? own : Request{.agent = "greedy"}).moves[0].move);
        }
        points += (position->returns()[number % 2] + 1) / 2;
    }
    return points / games;
}

TEST(DurakSearch, LevelsRunFromWeakerThanGreedyToFarStronger) {
    EXPECT_LT(score_against_greedy("beginner", 100), 0.45);
    EXPECT_GT(score_against_greedy("club", 100), 0.58);
    EXPECT_GT(score_against_greedy("full", 50), 0.75);
}

TEST(DurakTraining, LearnsFromNothingToKeepTheAceOfTrumps) {
    const std::vector<int> weights = train_policy(20'000, 0);
    const PositionPtr position = durak::make_game()->deal({}, 0);
    State state = state_of(position);
    state.hands[state.to_move] = CardSet::of(Card(Rank::kAce, state.trump)) |
                                 CardSet::of((CardSet::deck(kUsualDeckSize) - state.trumps()).lowest());
    std::vector<int> scores;
    Situation(state, unplayed_cards(state)).for_each_move(state.playable(), {}, [&](Move, const Features& features) {
        scores.push_back(0);
        for (const int feature : features) scores.back() += weights[feature];
    });
    EXPECT_GT(scores.at(0), scores.at(1));
    EXPECT_THAT(policy_source({1, -2}), HasSubstr("kPolicyWeights{\n1,-2,\n};"));
}

}  // namespace
}  // namespace plyground::durak
