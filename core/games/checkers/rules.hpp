#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/rules.hpp"
#include "core/games/checkers/notation.hpp"
#include "core/games/checkers/random_game.hpp"
#include "core/search/random_play.hpp"

namespace plyground::checkers {

/// Russian, English and Brazilian draughts on 64 squares. White is seat 0.
class Rules {
public:
    using State = checkers::State;
    using Move = checkers::Move;
    using Moves = checkers::Moves;

    static constexpr std::string_view kGreedyHelp =
        "The move that leaves the best material after the opponent's best capture; then the most advanced man";

    [[nodiscard]] static GameInfo info();

    explicit Rules(const Options& options);
    explicit Rules(Variant variant) : variant_(variant) {}

    [[nodiscard]] Variant variant() const { return variant_; }
    [[nodiscard]] bool has_draw_rules() const { return has_draw_rules_; }
    [[nodiscard]] static int seats() { return 2; }
    [[nodiscard]] static std::string_view seat_name(Seat seat) { return side_name(static_cast<Side>(seat)); }
    [[nodiscard]] State deal(std::uint64_t /*seed*/) const { return {.board = starting_board(variant_)}; }

    void list_moves(const State& state, Moves& moves) const {
        if (draw_of(variant_, state) == Draw::kNone) generate_moves(variant_, state.board, moves);
    }
    void play(State& state, Move move) const {
        if (has_draw_rules_) return play_move(variant_, state, move);
        state.board = state.board.after(move);
    }
    std::uint64_t play_randomly(State& state, Rng& rng) const {
        return has_draw_rules_ ? play_random_game(variant_, state, rng) : play_listed_moves(*this, state, rng);
    }
    [[nodiscard]] static Seat to_move(const State& state) { return state.board.to_move; }
    [[nodiscard]] double returns(const State& state, Seat seat) const;
    [[nodiscard]] std::string outcome(const State& state) const;

    [[nodiscard]] Move greedy(const State& state) const;
    [[nodiscard]] std::uint64_t perft(const State& state, int depth) const {
        return count_move_sequences(variant_, state.board, depth);
    }

    /// Every way to play a legal move hop by hop: its origin, then each stop.
    [[nodiscard]] std::vector<Path> paths(const State& state, Move move) const {
        return paths_of(variant_, state.board, move);
    }

    [[nodiscard]] std::string move_text(const State& state, Move move) const {
        return write_move(variant_, state.board, move);
    }
    [[nodiscard]] Move parse_move(const State& state, std::string_view text) const {
        return read_move(variant_, state.board, text);
    }
    [[nodiscard]] static std::string position_text(const State& state) { return write_position(state); }
    [[nodiscard]] State parse_position(std::string_view text, std::uint64_t /*seed*/) const {
        const State state = read_position(variant_, text);
        return has_draw_rules_ ? state : State{.board = state.board};
    }

    [[nodiscard]] Field fields(const State& state, Viewer viewer) const;
    [[nodiscard]] static std::string diagram(const State& state, Viewer viewer);

private:
    Variant variant_;
    bool has_draw_rules_ = true;
};

}  // namespace plyground::checkers
