#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <vector>

#include "core/games/pegs/pagoda_pool.hpp"
#include "core/search/key_table.hpp"

namespace plyground::pegs {

/// The verdicts of the English board's centre game, worked out once. Threads may share it.
///
/// Swapping pegs and empty holes turns a game round, and this game ends on the complement of its start. So a position
/// can be won exactly when its complement can be reached, and only the first half of the game is stored.
class CentreGame {
public:
    /// A budget with less can't afford the table.
    static constexpr std::size_t kBytes = std::size_t{64} << 20;

    CentreGame();

    /// Whether the puzzle has this game's holes, jumps and finish, and the state no marked peg.
    [[nodiscard]] bool covers(const Puzzle& puzzle, const State& state) const;

    /// Works on until the table is complete, and then says true. It heeds the meter's time and stop, and the next call
    /// goes on from there. It charges no nodes, so a node budget buys the same answer with or without a table at hand.
    [[nodiscard]] bool build(Meter& meter);

    /// These require a complete table. It knows every winning position that play can reach, and most of the lost ones
    /// of the first half; the others are either small or refuted by a pagoda function.
    [[nodiscard]] Verdict verdict(const State& state) const;
    /// Requires a winning verdict.
    [[nodiscard]] std::vector<Move> winning_line(State state) const;
    /// The positions that lie on a winning line, up to symmetry.
    [[nodiscard]] std::uint64_t winning_positions() const;

private:
    static constexpr int kHoles = 33;
    static constexpr std::uint64_t kFull = (std::uint64_t{1} << kHoles) - 1;
    /// For 32 pegs down to 17.
    static constexpr int kLayers = 16;
    /// A stage fills the next layer, or on the way back marks the winners of one.
    static constexpr int kStages = (2 * kLayers) - 1;

    /// Whether each position wins. A layer's number of pegs gives away the 33rd bit of its codes.
    using Layer = KeyTable<std::uint32_t, bool>;

    [[nodiscard]] bool going_forward() const { return stage_ < kLayers - 1; }
    [[nodiscard]] std::vector<std::uint64_t> codes_of(int layer, bool winners_only) const;
    void start_stage();
    void expand(std::span<const std::uint64_t> codes);
    void mark_parents(std::span<const std::uint64_t> winners);

    Rules rules_;
    Puzzle puzzle_;
    JumpTables<std::uint64_t> tables_;
    std::array<Layer, kLayers> layers_;

    /// Held by the one thread that is building, which alone touches what follows.
    std::timed_mutex building_;
    std::atomic<bool> complete_ = false;
    PagodaPool pool_;
    int stage_ = -1;
    /// The positions that this stage has still to work on.
    std::vector<std::uint64_t> waiting_;
    std::vector<std::uint32_t> batch_;
};

}  // namespace plyground::pegs
