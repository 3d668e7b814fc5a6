#include "core/game/seed.hpp"

#include <random>

namespace plyground {

std::uint64_t draw_secret_seed() {
    std::random_device source;
    return std::uniform_int_distribution<std::uint64_t>(kLeastSecretSeed)(source);
}

}  // namespace plyground
