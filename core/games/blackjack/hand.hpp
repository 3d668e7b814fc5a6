#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include "core/cards/card.hpp"

namespace plyground::blackjack {

/// Values run from the ace, as 1, to the ten-value cards.
inline constexpr int kAce = 1;
inline constexpr int kTen = 10;
inline constexpr int kBestTotal = 21;
inline constexpr int kDealerStands = 17;
/// The highest total that play can give a hand: a ten on hard 20.
inline constexpr int kHighestHand = 30;

inline constexpr std::array<std::uint8_t, kDeckSize> kCardValues = [] {
    std::array<std::uint8_t, kDeckSize> values{};
    for (int index = 0; index < kDeckSize; ++index) values[index] = std::min(Card::from_index(index).pips(), kTen);
    return values;
}();

[[nodiscard]] constexpr int value_of(Card card) { return kCardValues[card.index()]; }

/// `A`, `2` to `9`, or `T`.
[[nodiscard]] constexpr char value_letter(int value) { return "?A23456789T"[value]; }

/// The value that makes a blackjack of `value`, or 0 if none does.
[[nodiscard]] constexpr int blackjack_partner(int value) { return value == kAce || value == kTen ? 11 - value : 0; }

/// What some cards add up to.
struct Score {
    /// With every ace as 1.
    std::uint8_t hard = 0;
    bool has_ace = false;

    [[nodiscard]] constexpr Score plus(int value) const {
        return {static_cast<std::uint8_t>(hard + value), static_cast<bool>(has_ace | (value == kAce))};
    }
    [[nodiscard]] constexpr bool soft() const { return static_cast<bool>(has_ace & (hard + 10 <= kBestTotal)); }
    [[nodiscard]] constexpr int total() const { return hard + (10 * static_cast<int>(soft())); }
    [[nodiscard]] constexpr bool bust() const { return hard > kBestTotal; }

    /// `hard 16`, `soft 18`.
    [[nodiscard]] std::string text() const { return (soft() ? "soft " : "hard ") + std::to_string(total()); }
};

/// The cards of the dealer, or of one of the player's hands, in the order dealt.
class Hand {
public:
    /// No hand that may still draw has this many.
    static constexpr int kMostCards = 22;

    /// kDone covers standing, 21 and a bust.
    enum class Status : std::uint8_t { kOpen, kDone, kDoubled, kSurrendered };

    void add(Card card) {
        cards_[size()] = card;
        sum_ += kCardSums[card.index()];
    }
    void clear() {
        sum_ = 0;
        status_ = Status::kOpen;
    }
    void close(Status status) { status_ = status; }

    [[nodiscard]] int size() const { return static_cast<int>(sum_ / kCard); }
    [[nodiscard]] bool empty() const { return sum_ == 0; }
    [[nodiscard]] Card operator[](int index) const { return cards_[index]; }
    [[nodiscard]] const Card* begin() const { return cards_.data(); }
    [[nodiscard]] const Card* end() const { return cards_.data() + size(); }

    [[nodiscard]] Score score() const { return score_of(sum_ % kCard); }
    [[nodiscard]] int total() const { return kTotals[sum_ % kCard]; }
    [[nodiscard]] bool soft() const { return total() != score().hard; }
    [[nodiscard]] bool bust() const { return total() > kBestTotal; }
    [[nodiscard]] bool is_pair() const { return sum_ == 2 * kCardSums[cards_[0].index()]; }
    /// A blackjack, unless the hand comes from a split.
    [[nodiscard]] bool is_two_card_21() const { return sum_ == (2 * kCard) + ((kAce + kTen) * kPoint) + 1; }

    [[nodiscard]] Status status() const { return status_; }
    [[nodiscard]] bool open() const { return status_ == Status::kOpen; }
    [[nodiscard]] bool doubled() const { return status_ == Status::kDoubled; }
    [[nodiscard]] bool surrendered() const { return status_ == Status::kSurrendered; }

    friend bool operator==(const Hand& a, const Hand& b) {
        return a.status_ == b.status_ && std::equal(a.begin(), a.end(), b.begin(), b.end());
    }

private:
    /// One number holds the count of cards, the hard total and the count of aces, in these units. So a card takes one
    /// addition, and the total one look-up.
    static constexpr std::uint32_t kCard = 1 << 16;
    static constexpr std::uint32_t kPoint = 32;
    static constexpr std::uint32_t kSumCount = ((kMostCards * kTen) + 1) * kPoint;

    static constexpr auto kCardSums = [] {
        std::array<std::uint32_t, kDeckSize> sums{};
        for (int index = 0; index < kDeckSize; ++index) {
            sums[index] = kCard + (kCardValues[index] * kPoint) + static_cast<int>(kCardValues[index] == kAce);
        }
        return sums;
    }();
    static constinit const std::array<std::uint8_t, kSumCount> kTotals;

    [[nodiscard]] static constexpr Score score_of(std::uint32_t sum) {
        return {static_cast<std::uint8_t>(sum / kPoint), sum % kPoint != 0};
    }

    std::array<Card, kMostCards> cards_{};
    Status status_ = Status::kOpen;
    std::uint32_t sum_ = 0;
};

}  // namespace plyground::blackjack
