#include "core/games/checkers/training/trainer.hpp"

#include <atomic>
#include <deque>
#include <vector>

#include "core/games/checkers/training/fitting.hpp"

namespace plyground::checkers {
namespace {

constexpr std::uint64_t kFirstRoundGames = 1000;
/// The samples of older rounds come from weaker play, and are dropped.
constexpr std::size_t kRoundsKept = 4;

/// The number of games played by the end of each round. It grows by half from one to the next.
std::deque<std::uint64_t> round_ends(std::uint64_t games) {
    std::deque<std::uint64_t> ends{games};
    while (ends.front() > kFirstRoundGames) ends.push_front(ends.front() * 2 / 3);
    return ends;
}

template <class Lists>
std::vector<Sample> joined(const Lists& lists) {
    std::vector<Sample> all;
    for (const std::vector<Sample>& list : lists) all.insert(all.end(), list.begin(), list.end());
    return all;
}

std::vector<Sample> play_round(const TrainingPlan& plan, const Weights& weights, std::uint64_t first,
                               std::uint64_t end) {
    std::vector<std::vector<Sample>> by_game(end - first);
    std::atomic<std::uint64_t> next = first;
    run_on_threads(plan.threads, [&](int thread) {
        SelfPlay player(plan.variant, weights, plan.tables, plan.nodes_per_move);
        for (std::uint64_t game = next++; game < end && !plan.stop.stop_requested(); game = next++) {
            by_game[game - first] = player.play(derive_seed(plan.seed, game));
            if (thread == 0 && plan.on_progress) plan.on_progress(game + 1);
        }
    });
    return joined(by_game);
}

}  // namespace

std::optional<Weights> train(const TrainingPlan& plan) {
    Weights weights;
    Rng rng(plan.seed);
    std::deque<std::vector<Sample>> rounds;
    std::uint64_t played = 0;

    for (const std::uint64_t end : round_ends(plan.games)) {
        rounds.push_back(play_round(plan, weights, played, end));
        if (plan.stop.stop_requested()) return std::nullopt;
        if (rounds.size() > kRoundsKept) rounds.pop_front();
        const TrainingRound round{end - played, rounds.back().size(),
                                  prediction_error(plan.variant, weights, rounds.back())};
        std::vector<Sample> samples = joined(rounds);
        weights = fit_weights(plan.variant, samples, rng);
        played = end;
        if (plan.on_round) plan.on_round(round);
    }
    return weights;
}

}  // namespace plyground::checkers
