#pragma once

#include "core/games/durak/features.hpp"

// A fast, fair way to choose a move without search. It plays the search's playouts, and the easy levels.

namespace plyground::durak {

/// Scores are logits in fixed point: a move that scores this much more than another is e times as likely.
inline constexpr int kScorePerLogit = 16;

extern const std::array<std::int8_t, Situation::kWeightCount> kPolicyWeights;

[[nodiscard]] inline int policy_score(const Features& features) {
    int score = 0;
    for (const int feature : features) score += kPolicyWeights[feature];
    return score;
}

[[nodiscard]] inline CardSet transfers_of(const State& state) {
    return state.phase == Phase::kDefend ? state.transfer_cards() : CardSet();
}

struct ScoredMove {
    Move move;
    int score;
};

/// Every legal move, best first. Requires a game that is not over.
[[nodiscard]] StaticVector<ScoredMove, Moves::capacity()> policy_ranking(const State& state, CardSet unplayed);

/// The move with the best score, once each has had up to `noise` added at random. Requires a game that is not over.
[[nodiscard]] Move policy_move(const State& state, CardSet unplayed, int noise, Rng& rng);

/// The cards that Situation calls unplayed.
[[nodiscard]] inline CardSet unplayed_cards(const State& state) { return state.in_play() - state.table; }

/// Plays a move, and keeps `unplayed` up to date without going through the talon.
inline void play_tracked(State& state, CardSet& unplayed, Move move) {
    if (move.plays_card()) unplayed.erase(move.card);
    play(state, move);
}

}  // namespace plyground::durak
