#include "core/games/durak/inference.hpp"

#include <cmath>

namespace plyground::durak {
namespace {

/// A likely state is picked from this many even samples. So few also temper the guesses, which may be wrong.
constexpr int kCandidates = 8;
/// In logs of odds: for each rank of a hidden card once the talon is nearly gone, and for each play that a hidden card
/// would have made cheaper.
constexpr double kHoardingPerRank = 0.12;
constexpr double kOddPlayPenalty = 1.5;
/// A trump is kept like a card three ranks above the ace.
constexpr int kTrumpRank = kRankCount + 3;
/// The talon of a two-player game of 36 cards, and a little more.
constexpr double kLongTalon = 26;

int keeping_worth(CardSet cards, Suit trump) {
    int worth = 0;
    for (const Card card : cards) worth += card.suit() == trump ? kTrumpRank : static_cast<int>(card.rank());
    return worth;
}

/// How many of the seat's plays in this bout would have been odd with these cards in hand.
int odd_plays(const State& state, Seat seat, CardSet hidden) {
    const CardSet trumps = state.trumps();
    if (state.attack_count == 0) return 0;
    if (seat == state.attacker) {
        const Card lead = state.attacks[0];
        const CardSet plain = hidden - trumps;
        return int{!plain.empty() && (trumps.contains(lead) || plain.lowest().rank() < lead.rank())};
    }
    if (seat != state.defender) return 0;
    int odd = int{state.taking && !(hidden & state.beaters(state.oldest_unbeaten())).empty()};
    for (int pair = 0; pair < state.beaten_count; ++pair) {
        const Card played = state.defences[pair];
        odd += int{cheapest((hidden & state.beaters(state.attacks[pair])) | CardSet::of(played), trumps) != played};
    }
    return odd;
}

double plausibility(const State& state, CardSet unseen) {
    const double talon_gone = std::max(1 - (state.talon_count / kLongTalon), 0.0);
    double log_odds = 0;
    for (Seat seat = 0; seat < state.seats; ++seat) {
        const CardSet hidden = state.hands[seat] & unseen;
        log_odds += kHoardingPerRank * talon_gone * keeping_worth(hidden, state.trump);
        log_odds -= kOddPlayPenalty * odd_plays(state, seat, hidden);
    }
    return std::exp(log_odds);
}

}  // namespace

State sample_likely_state(const View& view, Rng& rng) {
    State chosen = sample_state(view, rng);
    if (view.unseen.empty()) return chosen;
    double total = plausibility(chosen, view.unseen);
    for (int candidate = 1; candidate < kCandidates; ++candidate) {
        const State state = sample_state(view, rng);
        const double weight = plausibility(state, view.unseen);
        total += weight;
        if (rng.unit() * total < weight) chosen = state;
    }
    return chosen;
}

std::array<Whereabouts, kDeckSize> likely_whereabouts(const View& view, int samples) {
    std::array<Whereabouts, kDeckSize> places{};
    Rng rng;
    for (int sample = 0; sample < samples; ++sample) {
        const State state = sample_likely_state(view, rng);
        for (const Card card : state.talon_cards()) ++places[card.index()].talon;
        for (Seat seat = 0; seat < state.seats; ++seat) {
            for (const Card card : state.hands[seat]) ++places[card.index()].hands[seat];
        }
    }
    for (const Card card : CardSet::deck()) {
        Whereabouts& place = places[card.index()];
        place.talon /= samples;
        for (double& chance : place.hands) chance /= samples;
        if (!view.unseen.contains(card)) place = whereabouts(view, card);
    }
    return places;
}

}  // namespace plyground::durak
