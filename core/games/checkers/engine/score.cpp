#include "core/games/checkers/engine/score.hpp"

#include <fmt/core.h>

#include <cmath>

namespace plyground::checkers {

double expected_result(Score score) { return std::tanh(score / (2.0 * kLogitUnit)); }

std::string score_text(Score score) {
    if (!is_decisive(score)) return fmt::format("{:+.2f}", static_cast<double>(score) / kMan);
    return fmt::format("{} in {}", score > 0 ? "wins" : "loses", (plies_to_end(score) + 1) / 2);
}

}  // namespace plyground::checkers
