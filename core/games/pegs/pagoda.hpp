#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/games/pegs/puzzle.hpp"

namespace plyground::pegs {

/// With this limit the total of a full grid still fits in 16 bits.
inline constexpr int kHeaviestWeight = 250;

/// Weights for the holes such that no jump raises the total under the pegs. A game can't end on a hole that weighs more
/// than the pegs do now.
struct Pagoda {
    std::vector<int> weights;

    [[nodiscard]] int total(Code pegs) const;
    [[nodiscard]] int least_weight(std::span<const int> holes) const;
    /// How much a jump lowers the total.
    [[nodiscard]] int cost(Puzzle::Jump jump) const {
        return weights[jump.from] + weights[jump.over] - weights[jump.to];
    }
};

/// Looks by linear programming for a pagoda function that rules out all these finishes. The answer is checked in whole
/// numbers, so rounding can lose a proof but never make one.
[[nodiscard]] std::optional<Pagoda> find_pagoda(const Puzzle& puzzle, Code pegs, std::span<const int> finishes);

/// Whether each of the puzzle's finishes is ruled out by some pagoda function. Requires two pegs or more.
[[nodiscard]] bool lost_by_pagoda(const Puzzle& puzzle, Code code);

/// The finishes in groups that are to be ruled out together.
[[nodiscard]] std::vector<std::vector<int>> finish_groups(const Puzzle& puzzle);

}  // namespace plyground::pegs
