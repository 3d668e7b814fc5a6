#pragma once

#include <cstdint>

#include "core/game/rng.hpp"

namespace plyground {

/// Any smaller seed could be found by trying them all.
inline constexpr std::uint64_t kLeastSecretSeed = std::uint64_t{1} << 53;

/// A seed that nobody can guess, from the system's source of randomness.
[[nodiscard]] std::uint64_t draw_secret_seed();

/// What agents' seeds are derived from. derive_seed() can be run backwards, so a secret seed is first folded onto its
/// own scrambled bits, which can't.
[[nodiscard]] constexpr std::uint64_t seed_for_agents(std::uint64_t seed) {
    return seed < kLeastSecretSeed ? seed : seed ^ derive_seed(derive_seed(~seed, 1), 2);
}

}  // namespace plyground
