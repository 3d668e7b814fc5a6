#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "core/game/budget.hpp"
#include "core/games/checkers/engine/evaluation.hpp"
#include "core/games/checkers/engine/hash_table.hpp"
#include "core/games/checkers/engine/history.hpp"
#include "core/games/checkers/tables/table_supply.hpp"

namespace plyground::checkers {

inline constexpr int kMostPlies = 120;
inline constexpr int kMostDepth = 90;

/// Which endgame tables a search may use.
struct TableUse {
    TableSupply* supply = nullptr;
    int pieces = 0;
    /// Wait for a table that isn't ready, so that the result doesn't depend on the cache.
    bool wait = false;

    [[nodiscard]] bool has_ready(const Board& board) const {
        return count(board.occupied()) <= pieces && count(board.occupied()) <= supply->tables().pieces();
    }
    /// The same, but a table that isn't ready is sent for.
    [[nodiscard]] bool covers(const Board& board, Meter& meter) const;
};

/// The score of a table's result that may not hold under the draw rules. A nearer win scores more, so that play by
/// this score alone goes the fastest way.
[[nodiscard]] Score table_estimate(TableValue value);

/// What to search, and how.
struct SearchTask {
    Variant variant;
    State root;
    const Weights* weights;
    HashTable* hash_table;
    TableUse tables;
    /// How many of the best moves get a score rather than a bound; 0 for all.
    int lines = 1;
    int most_depth = kMostDepth;
    /// No new depth is begun after this many nodes.
    std::optional<std::uint64_t> enough_nodes;
    /// Search every move to the full depth, and on until no faster win is possible.
    bool exhaustive = false;
    /// False for a game that is played without the draw rules, on which the proof of a draw may rest.
    bool proves_draws = true;
    /// The result matters more than the move, so a proof of a draw gets a large share of the time.
    bool wants_proof = false;
    /// The most by which a weak level misjudges a board, and the seed of its errors.
    Score noise = 0;
    std::uint64_t noise_seed = 0;
};

/// Makes the keys of the hash table. A proof holds only for its variant, its tables and the boards that may repeat.
class HashKeys {
public:
    explicit HashKeys(const SearchTask& task);

    [[nodiscard]] std::uint64_t key(std::uint64_t board_hash, Counters counters, int ply) const {
        return board_hash ^ (History::reaches(counters, ply) ? near_root_salt_ : salt_);
    }

private:
    std::uint64_t salt_;
    std::uint64_t near_root_salt_;
};

/// One thread's principal-variation search below the root.
class AlphaBeta {
public:
    AlphaBeta(const SearchTask& task, Meter& meter);
    AlphaBeta(const AlphaBeta&) = delete;
    AlphaBeta& operator=(const AlphaBeta&) = delete;

    /// The score of a move of the root. It means nothing once stopped().
    [[nodiscard]] Score score_move(Move move, int depth, Score alpha, Score beta);
    /// The play that follows the move last scored, if its score was inside the window.
    [[nodiscard]] std::span<const Move> continuation() const { return {lines_[1].begin(), lines_[1].end()}; }

    [[nodiscard]] bool stopped() const { return stopped_; }
    /// Reports the nodes that the meter hasn't heard of yet.
    void settle_up();
    /// Called every few hundred nodes. May be empty.
    std::function<void()> on_pulse;

private:
    struct Node {
        Board board;
        Counters counters;
        int ply;
    };
    struct Choice {
        Score score;
        std::size_t move;
    };

    [[nodiscard]] Node child(const Node& node, Move move) const;
    [[nodiscard]] Score search(const Node& node, int depth, Score alpha, Score beta);
    [[nodiscard]] Choice search_moves(const Node& node, const Moves& moves, std::size_t first, int depth, Score alpha,
                                      Score beta);
    [[nodiscard]] Score quiesce(const Node& node, Score alpha, Score beta);
    [[nodiscard]] std::optional<Score> known_score(const Node& node);
    [[nodiscard]] bool repeats(const Node& node);
    [[nodiscard]] std::optional<Score> stored_score(const Node& node, HashEntry entry, int depth, Score beta) const;
    [[nodiscard]] Score estimate(const Node& node) const;
    [[nodiscard]] int reduction(int depth, std::size_t tried, bool principal) const;
    [[nodiscard]] std::int16_t& merit(Side side, Move move) { return merits_[side][move.from()][move.to()]; }
    void extend_line(int ply, Move move);

    const SearchTask& task_;
    Meter& meter_;
    History history_;
    HashKeys keys_;
    std::uint64_t unreported_nodes_ = 0;
    bool stopped_ = false;
    /// By side, origin and destination: how often a move has lately been the best.
    std::array<std::array<std::array<std::int16_t, kLastSquare + 1>, kLastSquare + 1>, 2> merits_{};
    /// By ply: the hashes of the boards that lead here, and the best line from each.
    std::array<std::uint64_t, kMostPlies + 1> path_{};
    std::array<StaticVector<Move, kMostPlies>, kMostPlies + 2> lines_;
};

}  // namespace plyground::checkers
