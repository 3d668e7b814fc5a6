#include "core/games/durak/playout.hpp"

#include "core/games/durak/inference.hpp"

namespace plyground::durak {
namespace {

/// Nothing tells how good the opponents are, so some scenarios count on simple ones and the rest on good ones.
constexpr double kGreedyShare = 0.5;
/// In the policy's scores. Without any, playouts of open hands would all be alike.
constexpr int kOwnNoise = kScorePerLogit;
constexpr int kOpponentNoise = 2 * kScorePerLogit;

}  // namespace

Scenario make_scenario(const View& view, std::uint64_t seed, std::uint64_t number) {
    Rng rng(derive_seed(seed, number));
    const State state = sample_likely_state(view, rng);
    const bool greedy_opponents = rng.unit() < kGreedyShare;
    return {state, unplayed_cards(state), greedy_opponents, rng};
}

int play_out(Scenario scenario, Move first, std::vector<Move>* record) {
    auto& [state, unplayed, greedy_opponents, rng] = scenario;
    const Seat seat = state.to_move;
    for (Move move = first;;) {
        if (record != nullptr) record->push_back(move);
        play_tracked(state, unplayed, move);
        if (state.over()) return result_for(state, seat);
        const bool own = state.to_move == seat;
        move = greedy_opponents && !own ? greedy_move(state)
                                        : policy_move(state, unplayed, own ? kOwnNoise : kOpponentNoise, rng);
    }
}

}  // namespace plyground::durak
