#pragma once

#include <string>
#include <string_view>

#include "core/game/rules.hpp"
#include "core/games/durak/play.hpp"
#include "core/games/durak/view.hpp"

namespace plyground::durak {

inline constexpr int kUsualDeckSize = 36;

/// Podkidnoy ("throw-in") Durak for two to six players, with or without transfers.
class Rules {
public:
    using State = durak::State;
    using Move = durak::Move;
    using Moves = durak::Moves;
    using View = durak::View;

    static constexpr std::string_view kGreedyHelp =
        "Plays its cheapest card, takes only when it must, and throws in trumps only once the talon is empty";

    [[nodiscard]] static GameInfo info();
    /// `players` from the hands, `deck` from the cards or the text's `deck`, and the text's `transfer`.
    [[nodiscard]] static Settings implied_options(std::string_view text);

    explicit Rules(const Options& options);

    [[nodiscard]] int seats() const { return seats_; }
    [[nodiscard]] bool transfers_allowed() const { return transfers_allowed_; }
    [[nodiscard]] CardSet deck() const { return deck_; }
    [[nodiscard]] CardSet discards(const State& state) const { return deck_ - state.in_play(); }
    [[nodiscard]] static std::string seat_name(Seat seat) { return "Player " + std::to_string(seat); }

    [[nodiscard]] State deal(std::uint64_t seed) const;
    static void list_moves(const State& state, Moves& moves) { durak::list_moves(state, moves); }
    static void play(State& state, Move move) { durak::play(state, move); }
    static std::uint64_t play_randomly(State& state, Rng& rng) {
        std::uint64_t played = 0;
        while (play_random_move(state, rng)) ++played;
        return played;
    }
    [[nodiscard]] static Seat to_move(const State& state) { return state.to_move; }
    [[nodiscard]] static double returns(const State& state, Seat seat) { return return_of(state, seat); }
    [[nodiscard]] static double value(const State& state, Seat seat) { return result_for(state, seat); }
    [[nodiscard]] static std::string outcome(const State& state);

    [[nodiscard]] static View view(const State& state, Seat seat) { return view_from(state, seat); }
    [[nodiscard]] static State sample(const View& view, Rng& rng) { return sample_state(view, rng); }
    [[nodiscard]] static Move greedy(const View& view);

    [[nodiscard]] static std::string move_text(const State& state, Move move);
    [[nodiscard]] static Move parse_move(const State& state, std::string_view text);
    [[nodiscard]] static TypedMoves read_moves(const PositionPtr& position, std::string_view text);
    [[nodiscard]] std::string position_text(const State& state) const;
    [[nodiscard]] State parse_position(std::string_view text, std::uint64_t seed) const;

    [[nodiscard]] Field fields(const State& state, Viewer viewer) const;
    [[nodiscard]] std::string diagram(const State& state, Viewer viewer) const;

private:
    [[nodiscard]] State bare_state() const;

    int seats_;
    bool transfers_allowed_;
    CardSet deck_;
};

}  // namespace plyground::durak
