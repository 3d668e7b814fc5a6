#include "core/games/durak/policy.hpp"

#include <limits>

namespace plyground::durak {

StaticVector<ScoredMove, Moves::capacity()> policy_ranking(const State& state, CardSet unplayed) {
    StaticVector<ScoredMove, Moves::capacity()> ranking;
    const auto insert = [&](Move move, const Features& features) {
        ranking.push_back({move, policy_score(features)});
        for (std::size_t at = ranking.size() - 1; at > 0 && ranking[at].score > ranking[at - 1].score; --at) {
            std::swap(ranking[at], ranking[at - 1]);
        }
    };
    Situation(state, unplayed).for_each_move(state.playable(), transfers_of(state), insert);
    return ranking;
}

Move policy_move(const State& state, CardSet unplayed, int noise, Rng& rng) {
    const CardSet playable = state.playable();
    const CardSet transfers = transfers_of(state);
    if ((playable | transfers).empty()) return state.phase == Phase::kDefend ? Move::take() : Move::pass();

    Move best = Move::pass();
    int best_score = std::numeric_limits<int>::min();
    // One draw serves all the moves, a byte at a time; the odd turn keeps the bytes from repeating.
    std::uint64_t dice = rng.next();
    Situation(state, unplayed).for_each_move(playable, transfers, [&](Move move, const Features& features) {
        const int score = policy_score(features) + ((static_cast<int>(dice & 0xff) * noise) >> 8);
        dice = std::rotr(dice, 9);
        best = score > best_score ? move : best;
        best_score = std::max(score, best_score);
    });
    return best;
}

}  // namespace plyground::durak
