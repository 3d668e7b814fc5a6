#pragma once

#include <bit>
#include <cstdint>

#include "core/cards/card.hpp"

#ifdef __BMI2__
#include <immintrin.h>
#endif

namespace plyground {

/// A set of cards from one deck: bit n is Card::from_index(n). It is walked from the lowest card up.
class CardSet {
public:
    class Iterator {
    public:
        constexpr explicit Iterator(std::uint64_t left) : left_(left) {}
        constexpr Card operator*() const { return Card::from_index(std::countr_zero(left_)); }
        constexpr Iterator& operator++() {
            left_ &= left_ - 1;
            return *this;
        }
        friend constexpr bool operator==(Iterator, Iterator) = default;

    private:
        std::uint64_t left_;
    };

    constexpr CardSet() = default;
    constexpr explicit CardSet(std::uint64_t bits) : bits_(bits) {}

    [[nodiscard]] static constexpr CardSet of(Card card) { return CardSet(std::uint64_t{1} << card.index()); }
    [[nodiscard]] static constexpr CardSet of(Suit suit) { return CardSet(kClubs << static_cast<int>(suit)); }
    [[nodiscard]] static constexpr CardSet of(Rank rank) {
        return CardSet(std::uint64_t{0xf} << (static_cast<int>(rank) * kSuitCount));
    }
    /// The `size` highest cards: 36 gives the sixes and up.
    [[nodiscard]] static constexpr CardSet deck(int size = kDeckSize) {
        return CardSet(((std::uint64_t{1} << size) - 1) << (kDeckSize - size));
    }

    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
    [[nodiscard]] constexpr bool contains(Card card) const { return ((bits_ >> card.index()) & 1) != 0; }

    /// These three require that there is such a card.
    [[nodiscard]] constexpr Card lowest() const { return *begin(); }
    [[nodiscard]] constexpr Card highest() const { return Card::from_index(63 - std::countl_zero(bits_)); }
    [[nodiscard]] Card nth(int index) const {
#ifdef __BMI2__
        return CardSet(_pdep_u64(std::uint64_t{1} << index, bits_)).lowest();
#else
        Iterator card = begin();
        for (; index > 0; --index) ++card;
        return *card;
#endif
    }

    constexpr void insert(Card card) { bits_ |= of(card).bits_; }
    constexpr void erase(Card card) { bits_ &= ~of(card).bits_; }

    [[nodiscard]] constexpr Iterator begin() const { return Iterator(bits_); }
    [[nodiscard]] static constexpr Iterator end() { return Iterator(0); }

    friend constexpr CardSet operator|(CardSet a, CardSet b) { return CardSet(a.bits_ | b.bits_); }
    friend constexpr CardSet operator&(CardSet a, CardSet b) { return CardSet(a.bits_ & b.bits_); }
    friend constexpr CardSet operator-(CardSet a, CardSet b) { return CardSet(a.bits_ & ~b.bits_); }
    constexpr CardSet& operator|=(CardSet other) { return *this = *this | other; }
    constexpr CardSet& operator&=(CardSet other) { return *this = *this & other; }
    constexpr CardSet& operator-=(CardSet other) { return *this = *this - other; }
    friend constexpr bool operator==(CardSet, CardSet) = default;

private:
    static constexpr std::uint64_t kClubs = 0x1111111111111;

    std::uint64_t bits_ = 0;
};

}  // namespace plyground
