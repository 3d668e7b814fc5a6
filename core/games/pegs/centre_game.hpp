#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <vector>

#include "core/games/pegs/jump_tables.hpp"
#include "core/games/pegs/pagoda_pool.hpp"
#include "core/search/zeroed_array.hpp"

namespace plyground::pegs {

/// The verdicts of the English board's centre game, worked out once. Threads may share it.
///
/// Swapping pegs and empty holes turns a game round, and this game ends on the complement of its start. So a position
/// can be won exactly when its complement can be reached, and only the first half of the game is stored.
class CentreGame {
public:
    /// A budget with less can't afford the table.
    static constexpr std::size_t kBytes = std::size_t{128} << 20;

    CentreGame();

    /// Whether the puzzle has this game's holes, jumps and finish, and the state no marked peg.
    [[nodiscard]] bool covers(const Puzzle& puzzle, const State& state) const;

    /// Works on until the table is complete, and then says true. It heeds the meter's time and stop, and the next call
    /// goes on from there. It charges no nodes, so a node budget buys the same answer with or without a table at hand.
    [[nodiscard]] bool build(Meter& meter);

    /// These require a complete table, and a state that it covers. It knows every winning position that play can reach.
    /// A lost one that it doesn't know is either small or refuted by a pagoda function.
    [[nodiscard]] Verdict verdict(const State& state) const;
    /// Requires a winning verdict.
    [[nodiscard]] std::vector<Move> winning_line(State state) const;
    /// The positions that lie on a winning line, up to symmetry.
    [[nodiscard]] std::uint64_t winning_positions() const { return 2 * first_half_winners_; }

private:
    static constexpr int kHoles = 33;
    static constexpr std::uint64_t kFull = (std::uint64_t{1} << kHoles) - 1;
    static constexpr std::size_t kBatch = 64;
    /// From 32 pegs down to 17.
    static constexpr int kForwardStages = 15;
    /// The way back goes through the winners of 16 pegs up to 32.
    static constexpr int kStages = kForwardStages + 17;

    [[nodiscard]] bool has(std::uint64_t code) const;
    void start_stage();
    void work_on_stage(int most_threads);
    void work_on_batch(std::span<const std::uint64_t> batch, std::vector<std::uint64_t>& found);
    /// Sets the bits of the positions one jump on, or clears those one jump back, and adds what changed to `found`.
    void flip_neighbours(std::span<const std::uint64_t> codes, bool forward, std::vector<std::uint64_t>& found);

    Rules rules_;
    Puzzle puzzle_;
    JumpTables<std::uint64_t> tables_;
    /// For each canonical position of the first half, its own bit says that it is lost and its complement's that it
    /// wins. The way forward counts every position that it reaches as lost, and the way back corrects that.
    ZeroedArray<std::uint64_t> bits_;
    std::uint64_t first_half_winners_ = 0;

    /// Held by the one search that is building, which alone touches what follows.
    std::mutex building_;
    std::atomic<bool> complete_ = false;
    PagodaPool pool_;
    int stage_ = -1;
    /// The positions that this stage has still to work on, and those that it has found for the next.
    std::vector<std::uint64_t> waiting_;
    std::vector<std::uint64_t> found_;
};

}  // namespace plyground::pegs
