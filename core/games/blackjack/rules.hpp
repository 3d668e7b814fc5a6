#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/rules.hpp"
#include "core/games/blackjack/state.hpp"

namespace plyground::blackjack {

/// One player against the dealer. A game is one round; the step `next` leads on to another from the same shoe.
class Rules {
public:
    using State = blackjack::State;
    using View = blackjack::View;
    using Move = blackjack::Move;
    using Moves = StaticVector<Move, 5>;

    static constexpr std::string_view kGreedyHelp =
        "Copies the dealer: hits below 17 and otherwise stands, never insures, and bets the minimum";

    [[nodiscard]] static GameInfo info();
    explicit Rules(const Options& options);

    [[nodiscard]] const HouseRules& house() const { return house_; }
    [[nodiscard]] int shoe_size() const { return house_.decks * kDeckSize; }
    /// No round starts once this many cards have been dealt.
    [[nodiscard]] int cut_card() const { return cut_card_; }

    [[nodiscard]] static int seats() { return 1; }
    [[nodiscard]] static Seat to_move(const State& /*state*/) { return 0; }
    [[nodiscard]] State deal(std::uint64_t seed) const;
    void list_moves(const Round& round, Moves& moves) const;
    void play(State& state, Move move) const;
    [[nodiscard]] static double returns(const State& state, Seat /*seat*/) { return in_bets(state.gain); }
    [[nodiscard]] static double stake(const State& state) { return state.bet; }

    [[nodiscard]] std::optional<Move> next_round(const State& state) const {
        const bool goes_on = !state.reshuffled && shoe_size() - state.shoe.size() < cut_card_;
        return state.phase == Phase::kOver && goes_on ? std::optional(Move{Action::kNext}) : std::nullopt;
    }

    /// These four require the playing phase. Standing is always legal.
    [[nodiscard]] bool can_hit(const Round& round) const {
        return !round.was_split() || house_.draws_after_split(value_of(round.hand()[0]));
    }
    [[nodiscard]] bool can_double(const Round& round) const {
        return round.hand().size() == 2 && house_.doubles(round.hand().score()) &&
               (!round.was_split() || (house_.double_after_split && can_hit(round)));
    }
    [[nodiscard]] bool can_split(const Round& round) const {
        return round.hand().is_pair() && round.hand_count < house_.most_hands(value_of(round.hand()[0]));
    }
    [[nodiscard]] bool can_surrender(const Round& round) const {
        return house_.surrender && !round.was_split() && round.hand().size() == 2;
    }

    /// What one hand of a finished round won, for each minimum bet staked.
    [[nodiscard]] Tenths hand_gain(const Round& round, const Hand& hand) const;
    /// The same for insurance.
    [[nodiscard]] static Tenths insurance_gain(const Round& round);
    /// How a hand stands, in a word: `playing`, `waiting`, `stands`, `doubled`, `bust`, `surrendered`, `blackjack`, and
    /// in a finished round `wins`, `pushes` or `loses`.
    [[nodiscard]] std::string_view hand_status(const Round& round, int index) const;

    [[nodiscard]] static View view(const State& state, Seat seat);
    [[nodiscard]] State sample(const View& view, Rng& rng) const;
    [[nodiscard]] Move greedy(const Round& round) const;
    /// Built-in agents stake the minimum.
    [[nodiscard]] static std::optional<Move> routine_move(const Round& round) {
        return round.phase == Phase::kBet ? std::optional(Move{Action::kBet, kBets.front()}) : std::nullopt;
    }

    [[nodiscard]] static std::string move_text(const Round& round, Move move);
    [[nodiscard]] Move parse_move(const State& state, std::string_view text) const;
    [[nodiscard]] static TypedMoves read_moves(const PositionPtr& position, std::string_view text);
    [[nodiscard]] std::string position_text(const State& state) const;
    [[nodiscard]] State parse_position(std::string_view text, std::uint64_t seed) const;

    [[nodiscard]] Field fields(const State& state, Viewer viewer) const;
    [[nodiscard]] std::string diagram(const State& state, Viewer viewer) const;
    [[nodiscard]] std::string outcome(const State& state) const;

private:
    Card draw(State& state) const;
    [[gnu::noinline]] void shuffle_discards(State& state) const;
    /// Takes from `cards` a hole card that agrees with the peek, if there is one.
    [[nodiscard]] static std::optional<Card> pick_hole(const Round& round, CardCounts& cards, Rng& rng);
    [[gnu::noinline]] static void split_active_hand(Round& round);
    static void clear_table(Round& round);
    void play_hand(State& state, Action action) const;
    void start_round(State& state, int bet) const;
    void peek_and_go_on(State& state) const;
    /// Makes every play that leaves no choice, up to the player's next decision or the end of the round.
    void go_on(State& state) const;
    void finish_round(State& state) const;
    [[nodiscard]] std::string why_illegal(const Round& round, Action action) const;

    HouseRules house_;
    int cut_card_;
    /// Nothing, to start at the betting step.
    std::optional<int> first_bet_;
    Tenths first_bankroll_;
    std::vector<Card> stacked_;
    /// A full shoe without `stacked_`.
    CardCounts unstacked_;
};

}  // namespace plyground::blackjack

#include "core/games/blackjack/play.hpp"
