#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace plyground::pegs {

/// Every board lies in the top left corner of a square grid of this side.
inline constexpr int kSide = 11;
inline constexpr int kGridSize = kSide * kSide;

/// A place on the grid: row * kSide + column, both from 0. `a1` is 0.
using Hole = int;

[[nodiscard]] constexpr Hole hole_at(int column, int row) { return (row * kSide) + column; }
[[nodiscard]] constexpr int column_of(Hole hole) { return hole % kSide; }
[[nodiscard]] constexpr int row_of(Hole hole) { return hole / kSide; }
[[nodiscard]] constexpr bool on_grid(int column, int row) {
    return column >= 0 && column < kSide && row >= 0 && row < kSide;
}

/// `d4`.
[[nodiscard]] std::string hole_name(Hole hole);
/// Reads `d4` or `D4`, from a1 to k11.
[[nodiscard]] std::optional<Hole> read_hole(std::string_view text);

__extension__ using Bits128 = unsigned __int128;

/// Bit counting for both widths of board; <bit> doesn't take 128 bits.
[[nodiscard]] constexpr int count_bits(std::uint64_t bits) { return std::popcount(bits); }
[[nodiscard]] constexpr int count_bits(Bits128 bits) {
    return std::popcount(static_cast<std::uint64_t>(bits)) + std::popcount(static_cast<std::uint64_t>(bits >> 64));
}
[[nodiscard]] constexpr int lowest_bit(std::uint64_t bits) { return std::countr_zero(bits); }
[[nodiscard]] constexpr int lowest_bit(Bits128 bits) {
    const auto low = static_cast<std::uint64_t>(bits);
    return low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(static_cast<std::uint64_t>(bits >> 64));
}

/// A set of holes, walked in reading order.
class HoleSet {
public:
    class Iterator {
    public:
        constexpr explicit Iterator(Bits128 left) : left_(left) {}
        constexpr Hole operator*() const { return lowest_bit(left_); }
        constexpr Iterator& operator++() {
            left_ &= left_ - 1;
            return *this;
        }
        friend constexpr bool operator==(Iterator, Iterator) = default;

    private:
        Bits128 left_;
    };

    constexpr HoleSet() = default;
    constexpr explicit HoleSet(Bits128 bits) : bits_(bits) {}
    [[nodiscard]] static constexpr HoleSet of(Hole hole) { return HoleSet(Bits128{1} << hole); }

    [[nodiscard]] constexpr Bits128 bits() const { return bits_; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr int size() const { return count_bits(bits_); }
    [[nodiscard]] constexpr bool contains(Hole hole) const { return ((bits_ >> hole) & 1) != 0; }
    /// False off the grid too.
    [[nodiscard]] constexpr bool contains(int column, int row) const {
        return on_grid(column, row) && contains(hole_at(column, row));
    }
    constexpr void insert(Hole hole) { bits_ |= of(hole).bits_; }
    constexpr void erase(Hole hole) { bits_ &= ~of(hole).bits_; }

    [[nodiscard]] constexpr Iterator begin() const { return Iterator(bits_); }
    [[nodiscard]] static constexpr Iterator end() { return Iterator(0); }

    friend constexpr HoleSet operator|(HoleSet a, HoleSet b) { return HoleSet(a.bits_ | b.bits_); }
    friend constexpr HoleSet operator&(HoleSet a, HoleSet b) { return HoleSet(a.bits_ & b.bits_); }
    friend constexpr HoleSet operator-(HoleSet a, HoleSet b) { return HoleSet(a.bits_ & ~b.bits_); }
    friend constexpr bool operator==(HoleSet, HoleSet) = default;

private:
    Bits128 bits_ = 0;
};

[[nodiscard]] std::vector<std::string> hole_names(HoleSet holes);

}  // namespace plyground::pegs
