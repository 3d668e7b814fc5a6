#include "core/review/match_review.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <tuple>
#include <utility>

#include "core/arena/referee.hpp"

namespace plyground {
namespace {

/// Every move of a game, with what it lost.
std::vector<CostlyMove> grade_game(const Schedule& schedule, const std::shared_ptr<const GameResult>& game,
                                   Judge judge) {
    const Record record = record_of(schedule, *game);
    judge.losses_only = true;
    Budget& budget = judge.budget;
    if (!budget.time && !budget.nodes) budget.time = default_judging_time(*record.start()) / kMatchReviewHaste;
    std::vector<CostlyMove> moves;
    for (const NodeId id : record.main_line()) {
        const std::optional<Seat> seat = record.mover(id);
        if (!seat || budget.stop.stop_requested()) continue;
        const Node& node = record.node(id);
        moves.push_back({game, node.ply, *seat, game->seats[*seat].agent, record.node(node.parent).position,
                         record.move_text(id), grade_move(record, node.parent, node.move, judge).value_or(Grade{})});
    }
    return moves;
}

void add_to_review(const Game& game, std::vector<CostlyMove> moves, MatchReview& review) {
    ++review.games;
    for (CostlyMove& move : moves) {
        review.agents[move.agent].add(game, move.grade.fair.loss);
        if (move.grade.fair.loss > 0) review.worst.push_back(std::move(move));
    }
    std::ranges::sort(review.worst, {}, [](const CostlyMove& move) {
        return std::tuple(-move.grade.fair.loss, move.game->number, move.ply);
    });
    review.keep_worst(MatchReview::kWorstKept);
}

}  // namespace

Record graded_record(const Schedule& schedule, const CostlyMove& move) {
    Record record = record_of(schedule, *move.game);
    const std::vector<NodeId> line = record.main_line();
    record.set_grade(line.at(move.ply), move.grade);
    record.go_to(line[move.ply - 1]);
    return record;
}

void MatchReview::keep_worst(std::size_t each) {
    std::vector<std::size_t> listed(agents.size());
    std::vector<CostlyMove> kept;
    for (CostlyMove& move : worst) {
        if (++listed[move.agent] <= each) kept.push_back(std::move(move));
    }
    worst = std::move(kept);
}

void review_games(const Schedule& schedule, std::span<const std::shared_ptr<const GameResult>> games,
                  const Judge& judge, MatchReview& review, const std::function<void()>& on_progress) {
    review.agents.resize(schedule.agents());
    const std::stop_token& stop = judge.budget.stop;
    std::atomic<std::size_t> next = 0;
    std::mutex review_mutex;
    std::map<std::size_t, std::vector<CostlyMove>> early;
    std::size_t added = 0;
    run_on_threads(judge.budget.threads, [&](int /*thread*/) {
        for (std::size_t index = next++; index < games.size() && !stop.stop_requested(); index = next++) {
            std::vector<CostlyMove> moves = grade_game(schedule, games[index], judge);
            if (stop.stop_requested()) return;
            const std::scoped_lock lock(review_mutex);
            early.emplace(index, std::move(moves));
            for (; early.contains(added); ++added) {
                add_to_review(*schedule.spec().game, std::move(early.extract(added).mapped()), review);
            }
            if (on_progress) on_progress();
        }
    });
}

}  // namespace plyground
