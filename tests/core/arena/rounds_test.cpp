#include <gmock/gmock.h>

#include "core/adaptor/make_game.hpp"
#include "core/arena/figures.hpp"
#include "core/arena/match.hpp"
#include "core/review/match_review.hpp"
#include "tests/support/paths.hpp"

namespace plyground {
namespace {

/// Seat 0 calls once a round, and wins by calling high. With rounds, a sitting has three.
template <bool Stakes, bool Rounds>
class Calls {
public:
    enum Move : std::uint8_t { kLow, kHigh, kNext };
    struct State {
        int round = 0;
        /// kNext until the call is made.
        Move call = kNext;
    };
    using Moves = StaticVector<Move, 2>;
    static constexpr std::string_view kGreedyHelp = "High";

    static GameInfo info() {
        return {.name = "calls",
                .options = {OptionSpec::integer("seats", 1, 1, 2, "")},
                .for_stakes = Stakes,
                .sitting_name = "rubber"};
    }

    explicit Calls(const Options& options) : seats_(static_cast<int>(options.integer("seats"))) {}

    [[nodiscard]] int seats() const { return seats_; }
    static State deal(std::uint64_t /*seed*/) { return {}; }
    static Seat to_move(const State& /*state*/) { return 0; }
    static Move greedy(const State& /*state*/) { return kHigh; }
    static void play(State& state, Move move) { state = {state.round + (move == kNext ? 1 : 0), move}; }
    static double returns(const State& state, Seat seat) { return (state.call == kHigh) == (seat == 0) ? 1 : -1; }
    static double stake(const State& /*state*/) { return Stakes ? 5 : 1; }
    static std::string move_text(const State& /*state*/, Move move) { return std::array{"low", "high", "next"}[move]; }
    static std::string position_text(const State& /*state*/) { return "start"; }
    static State parse_position(std::string_view /*text*/, std::uint64_t /*seed*/) { return {}; }
    static Field fields(const State& /*state*/, Viewer /*viewer*/) { return Field::group(""); }

    static void list_moves(const State& state, Moves& moves) {
        if (state.call != kNext) return;
        for (const Move move : {kLow, kHigh}) moves.push_back(move);
    }

    static std::optional<Move> next_round(const State& state)
        requires Rounds
    {
        return state.round < 2 ? std::optional(kNext) : std::nullopt;
    }

private:
    int seats_;
};

struct RoundsCase {
    GamePtr game;
    int seats;
    /// Of a match of 8 games.
    std::string words;
    std::size_t games_played;
    double first_return;
    double score;
};

TEST(RoundsAndStakes, AGameMayHaveEitherOrBothWithAnySeats) {
    const std::vector<RoundsCase> cases{{make_game<Calls<true, false>>(), 1, "game game +5.0", 8, 5, 5},
                                        {make_game<Calls<true, false>>(), 2, "game game greedy wins", 8, 5, 0},
                                        {make_game<Calls<false, true>>(), 1, "round rubber 3 won in 3 rounds", 3, 3, 1},
                                        {make_game<Calls<false, true>>(), 2, "game rubber greedy wins", 8, 3, 0.5},
                                        {make_game<Calls<true, true>>(), 1, "round rubber +15.0 in 3 rounds", 3, 15, 5},
                                        {make_game<Calls<true, true>>(), 2, "game rubber greedy wins", 8, 15, 0}};
    for (const RoundsCase& expected : cases) {
        SCOPED_TRACE(expected.words);
        const test::ScratchFolder folder;
        const Schedule schedule({expected.game,
                                 {{"seats", std::to_string(expected.seats)}},
                                 std::vector<std::string>(expected.seats, "greedy"),
                                 8});
        for (const std::uint64_t shard : {0, 1}) {
            static_cast<void>(run_match(schedule.spec(), {}, {.shard = {shard, 2}, .folder = folder.path()}));
        }
        std::vector<std::shared_ptr<const GameResult>> played;
        const GameSink keep = [&](const GameResult& game, const Tally& /*tally*/) {
            played.push_back(std::make_shared<GameResult>(game));
        };
        const Standings standings = merge_match(schedule.spec(), std::vector{folder.path()}, {.on_game = keep});
        EXPECT_EQ(standings.games, 8);
        EXPECT_EQ(standings.agents[0].score.value, expected.score);
        ASSERT_EQ(played.size(), expected.games_played);
        EXPECT_EQ(played[0]->seats[0].returned, expected.first_return);
        EXPECT_EQ(unit_name(schedule) + ' ' + game_name(schedule) + ' ' + result_text(schedule, *played[0]),
                  expected.words);
        MatchReview review;
        review_games(schedule, played, {{.nodes = 20}}, review);
        EXPECT_EQ(review.agents[0].moves, standings.agents[0].moves);
        EXPECT_THAT(review.worst, testing::IsEmpty());
    }
}

}  // namespace
}  // namespace plyground
