#pragma once

#include <cstdint>
#include <vector>

#include "core/games/checkers/engine/alpha_beta.hpp"

namespace plyground::checkers {

/// A quiet board with White to move, and the result that White can expect from it, from -1 to 1.
struct Sample {
    Board board;
    float target;
};

/// Plays games against itself with shallow searches. One object serves one thread.
class SelfPlay {
public:
    SelfPlay(Variant variant, const Weights& weights, TableUse tables, std::uint64_t nodes_per_move);

    /// The samples of one game, which depend on nothing but the seed and what the constructor was given.
    [[nodiscard]] std::vector<Sample> play(std::uint64_t seed);

private:
    HashTable hash_table_;
    SearchTask task_;
};

}  // namespace plyground::checkers
