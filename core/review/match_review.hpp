#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/arena/game_result.hpp"
#include "core/review/judge.hpp"

namespace plyground {

/// A move of a match that lost value.
struct CostlyMove {
    std::shared_ptr<const GameResult> game;
    /// Counts from 1.
    std::uint32_t ply = 0;
    Seat seat = 0;
    int agent = 0;
    /// Before the move.
    PositionPtr position;
    std::string move;
    Grade grade;
};

/// The move's game, with its grade, at the position before it.
[[nodiscard]] Record graded_record(const Schedule& schedule, const CostlyMove& move);

/// What the judge makes of a match's games so far. Its size doesn't depend on their number.
struct MatchReview {
    /// The list keeps this many moves of each agent, so that a weak opponent doesn't crowd the others out.
    static constexpr std::size_t kWorstKept = 50;

    std::uint64_t games = 0;
    /// By agent. A forced move counts, and loses nothing.
    std::vector<LossTotals> agents;
    /// Worst first.
    std::vector<CostlyMove> worst;

    /// Shortens the list to this many moves of each agent.
    void keep_worst(std::size_t each);
};

/// A match has many moves, so by default each gets this much less time than in the review of one game.
inline constexpr int kMatchReviewHaste = 5;

/// Grades more games into `review`, on the judge's threads. They are added in order, so after a stop the caller can go
/// on from `review.games`. `on_progress` is called from any thread, but one at a time. Throws InputError for a game
/// that doesn't replay.
void review_games(const Schedule& schedule, std::span<const std::shared_ptr<const GameResult>> games,
                  const Judge& judge, MatchReview& review, const std::function<void()>& on_progress = {});

}  // namespace plyground
