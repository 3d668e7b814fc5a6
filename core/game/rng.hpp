#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace plyground {

/// Scrambles 64 bits (the SplitMix64 finaliser). Also serves as a hash.
[[nodiscard]] constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

/// The seed of the `index`th part of a job (a game of a match, a thread of a search), independent of the other parts.
[[nodiscard]] constexpr std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t index) {
    return mix(mix(seed + 0x632be59bd9b4e019) + index);
}

/// SplitMix64. Seeds name deals for good, so neither the generator nor the way it is drawn from may ever change.
class Rng {
public:
    constexpr explicit Rng(std::uint64_t seed = 0) : state_(seed) {}

    constexpr std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }

    /// Uniform in [0, bound), with a bias under bound / 2^64.
    constexpr std::size_t below(std::size_t bound) {
        __extension__ using Wide = unsigned __int128;
        return static_cast<std::size_t>((Wide{next()} * bound) >> 64);
    }

    /// Uniform in [0, 1).
    constexpr double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    template <class Range>
    constexpr void shuffle(Range&& items) {
        for (std::size_t left = std::size(items); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
    }

    /// Rng(state()) goes on exactly as this one would.
    [[nodiscard]] constexpr std::uint64_t state() const { return state_; }

    friend bool operator==(Rng, Rng) = default;

private:
    std::uint64_t state_;
};

}  // namespace plyground
