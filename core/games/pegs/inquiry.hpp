#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/games/pegs/beam.hpp"
#include "core/games/pegs/centre_game.hpp"
#include "core/games/pegs/known_wins.hpp"

namespace plyground::pegs {

/// One request's work on one position, which must have a jump. It tries the cheap proofs first and then ever wider
/// beams, and has an answer at every moment.
class Inquiry {
public:
    Inquiry(const Rules& rules, const State& state, const Request& request, CentreGame& centre_game);

    /// Call one of these two, once.
    void find_verdict();
    void rank_moves();

    [[nodiscard]] Analysis analysis() const;
    [[nodiscard]] Solution solution() const;

private:
    /// What is known about the position, or about the one after a move.
    struct Finding {
        State state;
        Verdict verdict = Verdict::kUnknown;
        /// What proves a loss.
        std::string reason;
        /// The longest line so far.
        std::vector<Move> line;
        bool searched = false;
        /// No line leaves fewer pegs.
        bool line_is_best = false;
        bool out_of_memory = false;

        /// Keeps the first reason, and leaves a win alone.
        void lose(std::string_view why) {
            if (verdict != Verdict::kUnknown) return;
            verdict = Verdict::kLoss;
            reason = why;
        }
    };
    struct Row {
        Move move;
        Finding after;
        /// Equal for mirror images.
        Code canonical;
    };

    void search_narrowly(bool each_move, bool rank_losses);
    void search_root_widely();
    void search_moves_widely();
    /// Sweeps each move that needs it, and one of any that are mirror images.
    void sweep_moves(std::size_t width, bool rank_losses);
    void sweep(Finding& finding, std::size_t width);
    void try_pagodas_and_table(bool each_move);
    void try_pagodas(Finding& finding);
    void try_table(Finding& finding) const;
    void take_line(Finding& finding, std::vector<Move> line);
    /// Passes what is known between the position and its moves.
    void share_findings();
    [[nodiscard]] bool enough_wins() const;
    [[nodiscard]] RankedMove ranked_row(const Row& row) const;
    void report() const;

    const Rules& rules_;
    const Request& request_;
    CentreGame& centre_game_;
    /// Null under a node budget, whose answer must not depend on earlier searches.
    std::shared_ptr<KnownWins> known_wins_;
    Meter meter_;
    Puzzle puzzle_;
    std::unique_ptr<Beam> beam_;
    Finding root_;
    std::vector<Row> rows_;
};

}  // namespace plyground::pegs
