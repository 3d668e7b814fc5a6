#include "core/games/durak/rules.hpp"

#include <fmt/core.h>

#include "core/game/error.hpp"

namespace plyground::durak {
namespace {

constexpr std::string_view kRulesPage =
    "Get rid of your cards. The last player who holds any is the durak, the fool; if the last two go out together, "
    "the game is drawn.\n\n"
    "# The deal\n"
    "Everyone gets six cards, and the rest are the talon. The deck's last card lies face up and names the trump suit. "
    "Whoever holds the lowest trump shows it and attacks first.\n\n"
    "# A bout\n"
    "- The attacker leads any card against the next player clockwise.\n"
    "- The defender beats it with a higher card of its suit (the ace is high) or, unless it is a trump, with any "
    "trump. The defender may always take instead.\n"
    "- When all is beaten, the attacker and then the others may throw in a card of any rank that is on the table, or "
    "pass. After each beaten card they are all asked again.\n"
    "- After a take, everyone has one last turn to add matching cards.\n"
    "- A bout holds at most six attack cards, and no more than the defender held before beating any.\n\n"
    "# After the bout\n"
    "A defender who beat everything discards the table and leads next. One who took picks up the table, and the next "
    "player leads. Hands refill to six from the talon: the attacker first, the defender last. With no cards and no "
    "talon, a player is out. The game ends only between bouts.\n\n"
    "# Transfers\n"
    "With this option, a defender who has beaten nothing yet may add a card of the attack's rank and pass the whole "
    "attack on. The next player must hold at least as many cards as then lie on the table.\n\n"
    "# Endless games\n"
    "Sixty bouts in a row that end in a take end the game in a draw.";

/// Gives the first lead to the lowest trump, and notes what showing it tells everyone.
void show_lowest_trump(State& state, CardSet deck) {
    const CardSet dealt_trumps = (deck - state.talon_cards()) & state.trumps();
    Seat leader = 0;
    state.undealt = deck & state.trumps();
    if (!dealt_trumps.empty()) {
        const Card shown = dealt_trumps.lowest();
        while (!state.hands[leader].contains(shown)) ++leader;
        state.known.insert(shown);
        state.undealt &= CardSet(CardSet::of(shown).bits() - 1);
    }
    for (Seat seat = 0; seat < state.seats && !state.undealt.empty(); ++seat) {
        state.dealt[seat] = static_cast<std::uint8_t>((state.hands[seat] - state.known).size());
    }
    begin_bout(state, leader);
}

}  // namespace

GameInfo Rules::info() {
    return {
        .name = "durak",
        .title = "Durak",
        .summary = "Beat the attack or pick it up; the last player with cards is the fool",
        .rules = std::string(kRulesPage),
        .options = {OptionSpec::integer("players", 2, 2, kMostSeats, "The number of seats"),
                    OptionSpec::flag("transfer", false, "A defender may pass the attack on with a card of its rank"),
                    OptionSpec::choice("deck", "36", {"24", "36", "52"},
                                       "The number of cards: from the nines, the sixes or the twos up")},
        .read_moves = read_moves};
}

Rules::Rules(const Options& options)
    : seats_(static_cast<int>(options.integer("players"))),
      transfers_allowed_(options.flag("transfer")),
      deck_(CardSet::deck(static_cast<int>(options.integer("deck")))) {
    if (seats_ * kFullHand > deck_.size()) {
        throw InputError(fmt::format("a deck of {} cards seats at most {} players, not {}", deck_.size(),
                                     deck_.size() / kFullHand, seats_));
    }
}

State Rules::bare_state() const {
    return {.seats = static_cast<std::uint8_t>(seats_), .transfers_allowed = transfers_allowed_};
}

State Rules::deal(std::uint64_t seed) const {
    State state = bare_state();
    for (const Card card : deck_) state.talon[state.talon_count++] = card;
    Rng(seed).shuffle(std::span(state.talon.data(), state.talon_count));
    state.trump = state.talon[0].suit();
    for (Seat seat = 0; seat < seats_; ++seat) refill_hand(state, seat);
    if (state.talon_count == 0) state.known.insert(state.talon[0]);
    show_lowest_trump(state, deck_);
    return state;
}

std::string Rules::outcome(const State& state) {
    if (const std::optional<Seat> loser = durak_of(state)) {
        const int left = state.hands[*loser].size();
        return fmt::format("{} is the durak, left with {} {}.", seat_name(*loser), left, left == 1 ? "card" : "cards");
    }
    if (state.seats_with_cards() == 0) return "The game is drawn: nobody has cards left.";
    return fmt::format("The game is drawn: {} bouts in a row ended in a take.", kMostTakes);
}

Move Rules::greedy(const View& view) {
    // Any sample will do: it only gives the other hands their sizes.
    Rng rng;
    return greedy_move(sample_state(view, rng));
}

}  // namespace plyground::durak
