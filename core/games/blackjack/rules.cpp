#include "core/games/blackjack/rules.hpp"

#include <algorithm>

namespace plyground::blackjack {
namespace {

void split_active_hand(Round& round) {
    Hand* const hand = &round.hand_slots[round.active];
    const Card first = (*hand)[0];
    const Card second = (*hand)[1];
    std::copy_backward(hand + 1, round.hand_slots.data() + round.hand_count,
                       round.hand_slots.data() + round.hand_count + 1);
    ++round.hand_count;
    hand[0].clear();
    hand[0].add(first);
    hand[1].clear();
    hand[1].add(second);
}

void clear_table(Round& round) {
    round.opening_bankroll = round.bankroll();
    round.phase = Phase::kBet;
    round.hand_count = 0;
    round.active = 0;
    round.dealer.clear();
    round.bet = 1;
    round.insured = false;
    round.gain = 0;
    ++round.number;
}

}  // namespace

State Rules::deal(std::uint64_t seed) const {
    State state;
    state.shoe = Shoe(unstacked_, Rng(mix(seed)), stacked_);
    state.opening_bankroll = first_bankroll_;
    if (first_bet_) start_round(state, *first_bet_);
    return state;
}

void Rules::list_moves(const Round& round, Moves& moves) const {
    switch (round.phase) {
        case Phase::kBet:
            for (const int bet : kBets) moves.push_back({Action::kBet, static_cast<std::uint8_t>(bet)});
            break;
        case Phase::kInsurance:
            moves.push_back({Action::kDecline});
            moves.push_back({Action::kInsure});
            break;
        case Phase::kPlay:
            if (can_hit(round)) moves.push_back({Action::kHit});
            moves.push_back({Action::kStand});
            if (can_double(round)) moves.push_back({Action::kDouble});
            if (can_split(round)) moves.push_back({Action::kSplit});
            if (can_surrender(round)) moves.push_back({Action::kSurrender});
            break;
        case Phase::kOver: break;
    }
}

void Rules::play(State& state, Move move) const {
    switch (move.action) {
        case Action::kNext: clear_table(state); return;
        case Action::kBet: start_round(state, move.bet); return;
        case Action::kInsure: state.insured = true; [[fallthrough]];
        case Action::kDecline: peek_and_go_on(state); return;
        case Action::kStand: state.hand_slots[state.active].close(Hand::Status::kDone); break;
        case Action::kHit: state.hand_slots[state.active].add(draw(state)); break;
        case Action::kDouble:
            state.hand_slots[state.active].add(draw(state));
            state.hand_slots[state.active].close(Hand::Status::kDoubled);
            break;
        case Action::kSplit: split_active_hand(state); break;
        case Action::kSurrender: state.hand_slots[state.active].close(Hand::Status::kSurrendered); break;
    }
    go_on(state);
}

Card Rules::draw(State& state) const {
    if (state.shoe.empty()) [[unlikely]] {
        shuffle_discards(state);
    }
    return state.shoe.draw();
}

void Rules::shuffle_discards(State& state) const {
    CardCounts cards;
    cards.fill(house_.decks);
    for (const Hand& hand : state.hands()) {
        for (const Card card : hand) --cards[card.index()];
    }
    for (const Card card : state.dealer) --cards[card.index()];
    if (state.hole) --cards[state.hole->index()];
    state.shoe = Shoe(cards, state.shoe.rng());
    state.reshuffled = true;
}

void Rules::start_round(State& state, int bet) const {
    Hand& hand = state.hand_slots[0];
    hand.clear();
    state.hand_count = 1;
    state.bet = bet;
    hand.add(draw(state));
    state.dealer.add(draw(state));
    hand.add(draw(state));
    if (house_.peek) state.hole = draw(state);
    if (state.up_value() == kAce) {
        state.phase = Phase::kInsurance;
    } else {
        peek_and_go_on(state);
    }
}

void Rules::peek_and_go_on(State& state) const {
    state.phase = Phase::kPlay;
    if (house_.peek && state.dealer.size() == 1 && value_of(*state.hole) == blackjack_partner(state.up_value())) {
        if (state.hand().open()) state.hand_slots[0].close(Hand::Status::kDone);
    }
    go_on(state);
}

void Rules::go_on(State& state) const {
    for (; state.active < state.hand_count; ++state.active) {
        Hand& hand = state.hand_slots[state.active];
        if (!hand.open()) continue;
        if (hand.size() == 1) hand.add(draw(state));
        if (hand.total() < kBestTotal && (can_hit(state) || can_split(state))) return;
        hand.close(Hand::Status::kDone);
    }
    finish_round(state);
}

void Rules::finish_round(State& state) const {
    if (state.dealer.size() == 1) state.dealer.add(state.hole ? *state.hole : draw(state));
    state.hole.reset();
    const auto needs_beating = [](const Hand& hand) { return !hand.bust() && !hand.surrendered(); };
    if (!state.player_has_blackjack() && std::ranges::any_of(state.hands(), needs_beating)) {
        while (house_.dealer_draws(state.dealer.score())) state.dealer.add(draw(state));
    }
    state.phase = Phase::kOver;
    state.gain = insurance_gain(state);
    for (const Hand& hand : state.hands()) state.gain += hand_gain(state, hand);
}

Tenths Rules::hand_gain(const Round& round, const Hand& hand) const {
    const Tenths staked = hand.doubled() ? 2 * kTenthsInBet : kTenthsInBet;
    if (round.player_has_blackjack()) return round.dealer_has_blackjack() ? 0 : house_.payout;
    if (round.dealer_has_blackjack()) return -staked;
    if (hand.surrendered()) return -staked / 2;
    // A player's bust ranks below the dealer's, and that below every total.
    const int player = hand.bust() ? -1 : hand.total();
    const int dealer = round.dealer.bust() ? 0 : round.dealer.total();
    return staked * (static_cast<int>(player > dealer) - static_cast<int>(player < dealer));
}

Tenths Rules::insurance_gain(const Round& round) {
    if (!round.insured) return 0;
    return round.dealer_has_blackjack() ? kTenthsInBet : -kTenthsInBet / 2;
}

View Rules::view(const State& state, Seat /*seat*/) { return {state, state.unseen()}; }

std::optional<Card> Rules::pick_hole(const Round& round, CardCounts& cards, Rng& rng) {
    const int ruled_out = round.phase == Phase::kPlay ? blackjack_partner(round.up_value()) : 0;
    CardCounts possible = cards;
    for (int index = 0; index < kDeckSize; ++index) {
        if (value_of(Card::from_index(index)) == ruled_out) possible[index] = 0;
    }
    Shoe candidates(possible, Rng(rng.next()));
    if (candidates.empty()) return std::nullopt;
    const Card hole = candidates.draw();
    --cards[hole.index()];
    return hole;
}

State Rules::sample(const View& view, Rng& rng) const {
    State state{view};
    CardCounts cards = view.unseen;
    if (house_.peek && view.dealer.size() == 1) state.hole = pick_hole(view, cards, rng);
    state.shoe = Shoe(cards, Rng(rng.next()));
    return state;
}

Move Rules::greedy(const Round& round) const {
    if (round.phase == Phase::kBet) return {Action::kBet, kBets.front()};
    if (round.phase == Phase::kInsurance) return {Action::kDecline};
    return {round.hand().total() < kDealerStands && can_hit(round) ? Action::kHit : Action::kStand};
}

}  // namespace plyground::blackjack
