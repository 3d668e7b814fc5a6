#include "core/games/checkers/training/self_play.hpp"

#include <cstdlib>
#include <memory>
#include <ranges>

#include "core/games/checkers/engine/search.hpp"
#include "core/games/checkers/rules.hpp"

namespace plyground::checkers {
namespace {

constexpr std::size_t kSelfPlayHashBytes = std::size_t{128} << 10;
/// Games start with up to this many sound moves at random.
constexpr int kMostRandomPlies = 14;
/// Later, this share of the moves is random, so that the weights also meet the odd boards that a search does.
constexpr double kRandomMoveShare = 0.07;
/// A random move is drawn again, a few times, if a glance shows it this much worse than the best.
constexpr Score kBlunder = kMan / 2;
constexpr int kDraws = 3;
/// A game ends with this chance at each move with a lead this large: there is little left to learn from it.
constexpr Score kRout = 2 * kMan;
constexpr double kRoutEndingChance = 0.2;
/// The lambda of TD(lambda): how much of a board's target is that of the next board rather than its own search.
constexpr double kTrustInLaterPlay = 0.75;

struct PlayedPly {
    Board board;
    /// By the search, for the side to move; nothing where the move was forced.
    std::optional<double> result;
    /// The move that followed was the search's own.
    bool best_followed;
};

/// `final_result` is for the side to move after the last ply.
std::vector<Sample> samples_of(Variant variant, const std::vector<PlayedPly>& plies, double final_result) {
    std::vector<Sample> samples;
    double target = final_result;
    for (const PlayedPly& ply : std::views::reverse(plies)) {
        const double trust = ply.best_followed ? kTrustInLaterPlay : 0;
        target = ply.result ? trust * -target + (1 - trust) * *ply.result : -target;
        if (!can_capture(variant, ply.board, ply.board.to_move)) {
            samples.push_back({ply.board.as_white(), static_cast<float>(target)});
        }
    }
    return samples;
}

Move random_sound_move(const SearchTask& task, const Moves& moves, Score best, Rng& rng) {
    Meter meter({});
    const auto glance = std::make_unique<AlphaBeta>(task, meter);
    const Score floor = std::max(best - kBlunder, -kGreatestEstimate);
    Move move = moves[rng.below(moves.size())];
    for (int draw = 1; draw < kDraws && glance->score_move(move, 2, floor, floor + 1) <= floor; ++draw) {
        move = moves[rng.below(moves.size())];
    }
    return move;
}

}  // namespace

SelfPlay::SelfPlay(Variant variant, const Weights& weights, TableUse tables, std::uint64_t nodes_per_move)
    : hash_table_(kSelfPlayHashBytes),
      task_{.variant = variant,
            .weights = &weights,
            .hash_table = &hash_table_,
            .tables = tables,
            .enough_nodes = nodes_per_move} {}

std::vector<Sample> SelfPlay::play(std::uint64_t seed) {
    const Rules rules(task_.variant);
    Rng rng(seed);
    State& state = task_.root;
    state = rules.deal(seed);
    hash_table_.clear();
    const std::size_t opening_plies = 2 + rng.below(kMostRandomPlies - 1);
    std::vector<PlayedPly> plies;
    for (std::size_t ply = 0;; ++ply) {
        const Moves moves = legal_moves(rules, state);
        if (moves.empty()) return samples_of(task_.variant, plies, rules.returns(state, state.board.to_move));
        if (moves.size() == 1) {
            plies.push_back({state.board, std::nullopt, true});
            rules.play(state, moves[0]);
            continue;
        }
        Meter meter({});
        hash_table_.grow_older();
        const SearchResult found = search(task_, meter);
        const ScoredMove& best = found.moves.front();
        const bool rout = std::abs(best.score) >= kRout && rng.unit() < kRoutEndingChance;
        const bool over = found.solved() || rout;
        const bool explore = !over && (ply < opening_plies || rng.unit() < kRandomMoveShare);
        const Move move = explore ? random_sound_move(task_, moves, best.score, rng) : best.move();
        plies.push_back({state.board, expected_result(best.score), !over && move == best.move()});
        if (over) return samples_of(task_.variant, plies, 0);
        rules.play(state, move);
    }
}

}  // namespace plyground::checkers
