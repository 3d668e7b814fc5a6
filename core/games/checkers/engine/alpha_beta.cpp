#include "core/games/checkers/engine/alpha_beta.hpp"

#include <algorithm>

#include "core/games/checkers/moves.hpp"

// A decisive score is always a proof: no move is ever left out, the draw rules apply at every node, and whatever is
// guessed (a repetition as a draw, a cut by a shallow search, an evaluation) is never decisive.

namespace plyground::checkers {
namespace {

// These were compared in matches of a few thousand nodes a move.

/// From this depth, a search of so many percent of it can cut, by a margin that grows with the depth.
constexpr int kShallowCutDepth = 3;
constexpr int kShallowCutPercent = 40;
constexpr Score kShallowCutBase = 30;
constexpr Score kShallowCutMargin = 12;
/// Up to this depth the evaluation alone can cut, by this margin for each ply.
constexpr int kStaticCutDepth = 2;
constexpr Score kStaticCutMargin = 120;
/// How many moves come before those that are searched one ply less, and off the principal line two plies less.
constexpr std::size_t kUnreducedPrincipalMoves = 3;
constexpr std::size_t kMovesBeforeDoubleReduction = 4;

constexpr std::uint64_t kNodesPerPulse = 256;
constexpr int kGreatestMerit = 8192;
/// A merit moves this fraction of the way to its limit each time.
constexpr int kMeritInertia = 32;

/// For a table's win that the counters may cut off, less its distance; and for one that even fresh counters may.
constexpr Score kUnprovenWin = 2 * kMan;
constexpr Score kDoubtfulWin = kMan / 4;

}  // namespace

bool TableUse::covers(const Board& board, Meter& meter) const {
    const int on_board = count(board.occupied());
    if (on_board > pieces) return false;
    if (on_board > supply->tables().pieces()) {
        wait ? supply->await(on_board, meter) : supply->request(pieces);
    }
    return on_board <= supply->tables().pieces();
}

Score table_estimate(TableValue value) {
    if (value.is_draw()) return 0;
    return (value.is_win() ? 1 : -1) * (value.is_doubtful() ? kDoubtfulWin : kUnprovenWin - value.distance());
}

HashKeys::HashKeys(const SearchTask& task)
    : salt_(derive_seed(task.noise_seed + task.noise, static_cast<int>(task.variant) + 4 * task.tables.pieces)),
      near_root_salt_(salt_ ^ History(task.root).fingerprint()) {}

AlphaBeta::AlphaBeta(const SearchTask& task, Meter& meter)
    : task_(task), meter_(meter), history_(task.root), keys_(task) {}

Score AlphaBeta::score_move(Move move, int depth, Score alpha, Score beta) {
    return -search(child({task_.root.board, task_.root.counters, 0}, move), depth - 1, -beta, -alpha);
}

void AlphaBeta::settle_up() {
    stopped_ = !meter_.spend(unreported_nodes_);
    unreported_nodes_ = 0;
}

inline AlphaBeta::Node AlphaBeta::child(const Node& node, Move move) const {
    const Board next = node.board.after(move);
    return {next, counted(task_.variant, node.counters, node.board, move, next), node.ply + 1};
}

inline void AlphaBeta::extend_line(int ply, Move move) {
    lines_[ply].clear();
    lines_[ply].push_back(move);
    for (const Move later : lines_[ply + 1]) lines_[ply].push_back(later);
}

/// A board that the search itself has met before counts as a draw at once, since whoever could do better would have.
bool AlphaBeta::repeats(const Node& node) {
    const std::uint64_t hash = path_[node.ply];
    const int earliest = std::max(1, node.ply - node.counters.king_plies);
    for (int ply = node.ply - 4; ply >= earliest; ply -= 2) {
        if (path_[ply] == hash) return true;
    }
    return history_.has_repeat() && History::reaches(node.counters, node.ply) && history_.times_stood(hash) >= 2;
}

/// Counts a node, and gives its score if a draw rule or a table settles it.
inline std::optional<Score> AlphaBeta::known_score(const Node& node) {
    lines_[node.ply].clear();
    if (++unreported_nodes_ >= kNodesPerPulse) {
        settle_up();
        if (on_pulse) on_pulse();
    }
    if (stopped_) return 0;
    if (node.counters != Counters{}) {
        if (draw_by_count(task_.variant, node.board, node.counters) != Draw::kNone) {
            return has_move(task_.variant, node.board) ? 0 : node.ply - kWinNow;
        }
        path_[node.ply] = node.board.hash();
        if (repeats(node)) return 0;
    }
    if (task_.tables.covers(node.board, meter_)) {
        const TableValue value = task_.tables.supply->tables().probe(node.board);
        if (value.is_draw()) return 0;
        if (!value.is_doubtful() && ends_in_time(task_.variant, node.board, node.counters, value.distance()) &&
            !(history_.has_repeat() && History::reaches(node.counters, node.ply))) {
            return delayed(value.is_win() ? kWinNow : -kWinNow, node.ply + value.distance());
        }
    }
    if (node.ply >= kMostPlies) return estimate(node);
    return std::nullopt;
}

inline Score AlphaBeta::estimate(const Node& node) const {
    if (task_.tables.has_ready(node.board)) return table_estimate(task_.tables.supply->tables().probe(node.board));
    Score score = evaluate(task_.variant, *task_.weights, node.board);
    if (task_.noise != 0) {
        score += static_cast<Score>(Rng(node.board.hash() ^ task_.noise_seed).below(2 * task_.noise + 1)) - task_.noise;
    }
    if (node.counters.king_plies == 0) return score;
    // A lead fades as the draw by king moves nears, which makes the leader get on with it.
    const int span = 2 * king_move_limit(task_.variant);
    return score * (span - node.counters.king_plies) / span;
}

/// Plays out the captures.
Score AlphaBeta::quiesce(const Node& node, Score alpha, Score beta) {
    if (const std::optional<Score> known = known_score(node)) return *known;
    const Board& board = node.board;
    if (!can_capture(task_.variant, board, board.to_move)) {
        return has_move(task_.variant, board) ? estimate(node) : node.ply - kWinNow;
    }
    Moves moves;
    generate_moves(task_.variant, board, moves);
    Score best = -kInfinity;
    for (const Move move : moves) {
        const Score score = -quiesce(child(node, move), -beta, -std::max(alpha, best));
        if (score <= best) continue;
        best = score;
        if (best >= beta) break;
        if (best > alpha) extend_line(node.ply, move);
    }
    return best;
}

/// The entry's score, if it answers a search whose window is just below `beta`.
inline std::optional<Score> AlphaBeta::stored_score(const Node& node, HashEntry entry, int depth, Score beta) const {
    const Score score = delayed(entry.score, node.ply);
    if (entry.bound != Bound::kExact && entry.bound != (score >= beta ? Bound::kAtLeast : Bound::kAtMost)) return {};
    if (!is_decisive(score)) return entry.depth >= depth ? std::optional(score) : std::nullopt;
    const bool no_later = node.counters.king_plies <= entry.counters.king_plies &&
                          node.counters.ending_plies <= entry.counters.ending_plies &&
                          node.counters.diagonal_plies <= entry.counters.diagonal_plies;
    if (!no_later && !ends_in_time(task_.variant, node.board, node.counters, plies_to_end(entry.score))) return {};
    const bool proves_enough = (score > 0) == (score >= beta);
    return proves_enough || entry.depth >= depth ? std::optional(score) : std::nullopt;
}

Score AlphaBeta::search(const Node& node, int depth, Score alpha, Score beta) {
    if (depth <= 0) return quiesce(node, alpha, beta);
    const std::uint64_t hash = node.board.hash();
    const std::uint64_t key = keys_.key(hash, node.counters, node.ply);
    task_.hash_table->prefetch(key);
    path_[node.ply] = hash;

    // 1. The rules, the tables, or a win that is already faster than any from here.
    if (const std::optional<Score> known = known_score(node)) return *known;
    Moves moves;
    generate_moves(task_.variant, node.board, moves);
    if (moves.empty()) return node.ply - kWinNow;
    if (alpha >= kWinNow - node.ply - 1) return alpha;

    // 2. A forced move costs no depth, which is what lets the search see through a series of sacrifices.
    if (moves.size() == 1) {
        const Score score = -search(child(node, moves[0]), depth - (moves[0].is_capture() ? 0 : 1), -beta, -alpha);
        if (score > alpha && score < beta) extend_line(node.ply, moves[0]);
        return score;
    }

    // 3. What an earlier search found. The principal line is always searched, so that it is whole.
    const bool principal = beta - alpha > 1;
    const HashEntry entry = task_.hash_table->find(key);
    if (!principal && entry.bound != Bound::kNone) {
        if (const std::optional<Score> stored = stored_score(node, entry, depth, beta)) return *stored;
    }

    // 4. A side that is well ahead by a much shallower search very likely stays ahead.
    if (!principal && !task_.exhaustive && !is_decisive(beta) && !moves[0].is_capture()) {
        if (depth <= kStaticCutDepth && !can_capture(task_.variant, node.board, other(node.board.to_move))) {
            const Score margin = kStaticCutMargin * depth;
            if (const Score score = estimate(node); score - margin >= beta) return score - margin;
        }
        if (depth >= kShallowCutDepth) {
            const Score margin = kShallowCutBase + kShallowCutMargin * depth;
            const Score score = search(node, depth * kShallowCutPercent / 100, alpha + margin, beta + margin);
            if (score >= beta + margin) return is_decisive(score) ? score : score - margin;
        }
    }

    // 5. The moves themselves.
    const Choice best = search_moves(node, moves, entry.move, depth, alpha, beta);
    if (stopped_) return 0;
    const Bound bound = bound_of(best.score, alpha, beta);
    const auto best_move = bound == Bound::kAtMost ? entry.move : static_cast<std::uint8_t>(best.move);
    task_.hash_table->store(key, HashEntry{static_cast<std::int16_t>(delayed(best.score, -node.ply)),
                                           static_cast<std::uint8_t>(depth), best_move, node.counters, bound});
    return best.score;
}

/// How many plies less a quiet move gets, at first, for being `tried` in line.
inline int AlphaBeta::reduction(int depth, std::size_t tried, bool principal) const {
    if (task_.exhaustive || depth < 2) return 0;
    if (principal) return tried >= kUnreducedPrincipalMoves ? 1 : 0;
    return tried >= kMovesBeforeDoubleReduction ? 2 : 1;
}

AlphaBeta::Choice AlphaBeta::search_moves(const Node& node, const Moves& moves, std::size_t first, int depth,
                                          Score alpha, Score beta) {
    // Each item is a move's promise times the capacity, plus its place from the end of the list.
    constexpr int kPlaces = Moves::capacity();
    const Side side = node.board.to_move;
    const bool captures = moves[0].is_capture();
    const bool principal = beta - alpha > 1;
    StaticVector<int, kPlaces> order;
    for (std::size_t place = 0; place < moves.size(); ++place) {
        int promise = captures ? count(moves[place].taken()) : kGreatestMerit + merit(side, moves[place]);
        if (place == first) promise = 8 * kGreatestMerit;
        order.push_back(promise * kPlaces + kPlaces - 1 - static_cast<int>(place));
    }
    const auto place_at = [&](std::size_t turn) -> std::size_t { return kPlaces - 1 - order[turn] % kPlaces; };

    Choice best{-kInfinity, 0};
    std::size_t best_turn = 0;
    for (std::size_t turn = 0; turn < moves.size() && best.score < beta && !stopped_; ++turn) {
        std::iter_swap(&order[turn], std::max_element(&order[turn], order.end()));
        const Move move = moves[place_at(turn)];
        const Node next = child(node, move);
        const Score floor = std::max(alpha, best.score);
        Score score = floor + 1;
        if (turn > 0) {
            const int less = captures || move.crowns() ? 0 : reduction(depth, turn, principal);
            score = -search(next, depth - 1 - less, -floor - 1, -floor);
            if (score > floor && less > 0) score = -search(next, depth - 1, -floor - 1, -floor);
        }
        if (turn == 0 || (principal && score > floor)) score = -search(next, depth - 1, -beta, -floor);
        if (score <= best.score) continue;
        best = {score, place_at(turn)};
        best_turn = turn;
        if (principal && score > alpha) extend_line(node.ply, move);
    }

    if (best.score > alpha && !captures && !stopped_) {
        for (std::size_t turn = 0; turn <= best_turn; ++turn) {
            std::int16_t& moved = merit(side, moves[place_at(turn)]);
            moved += ((turn == best_turn ? kGreatestMerit : -kGreatestMerit) - moved) / kMeritInertia;
        }
    }
    return best;
}

}  // namespace plyground::checkers
