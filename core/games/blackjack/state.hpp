#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "core/games/blackjack/house_rules.hpp"
#include "core/games/blackjack/shoe.hpp"

namespace plyground::blackjack {

/// In minimum bets.
inline constexpr std::array<int, 5> kBets{1, 2, 5, 10, 25};

enum class Action : std::uint8_t { kStand, kHit, kDouble, kSplit, kSurrender, kDecline, kInsure, kBet, kNext };

struct Move {
    Action action;
    /// One of kBets with Action::kBet, and otherwise 0.
    std::uint8_t bet = 0;
    friend bool operator==(Move, Move) = default;
};

enum class Phase : std::uint8_t { kBet, kInsurance, kPlay, kOver };

/// Everything on the table that the player can see.
struct Round {
    Phase phase = Phase::kBet;
    /// The first `hand_count` count; none at the betting step. A split hand has one card until its turn comes.
    std::array<Hand, kMostHands> hand_slots;
    int hand_count = 0;
    /// The hand to play. It is `hand_count` once the round is over.
    int active = 0;
    /// The cards that are face up: only the first, until the round is over.
    Hand dealer;
    /// In minimum bets.
    int bet = 1;
    bool insured = false;
    /// The shoe ran out in this round and the discards were shuffled, so no other round follows.
    bool reshuffled = false;
    /// Counts the shoe's rounds from 1.
    int number = 1;
    /// As it was before this round. It may be negative.
    Tenths opening_bankroll = 0;
    /// For each minimum bet staked, insurance included. It is 0 until the round is over.
    Tenths gain = 0;

    [[nodiscard]] std::span<const Hand> hands() const { return std::span(hand_slots).first(hand_count); }
    /// Requires the insurance or the playing phase.
    [[nodiscard]] const Hand& hand() const { return hand_slots[active]; }
    [[nodiscard]] int up_value() const { return value_of(dealer[0]); }
    [[nodiscard]] bool was_split() const { return hand_count > 1; }
    [[nodiscard]] bool player_has_blackjack() const { return hand_slots[0].is_two_card_21() && hand_count == 1; }
    [[nodiscard]] bool dealer_has_blackjack() const { return dealer.is_two_card_21(); }
    /// With this round's result once it is over.
    [[nodiscard]] Tenths bankroll() const { return opening_bankroll + (gain * bet); }

    friend bool operator==(const Round& a, const Round& b);
};

struct State : Round {
    /// The dealer's face-down card. Without a peek there is none, unless a position named it.
    std::optional<Card> hole;
    Shoe shoe;

    /// The shoe and the hole card.
    [[nodiscard]] CardCounts unseen() const;

    friend bool operator==(const State&, const State&) = default;
};

struct View : Round {
    CardCounts unseen{};

    friend bool operator==(const View&, const View&) = default;
};

}  // namespace plyground::blackjack
