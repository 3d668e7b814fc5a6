#pragma once

#include <span>

#include "core/games/checkers/training/self_play.hpp"

namespace plyground::checkers {

/// Logistic regression of the samples' targets on the features of their boards. It shuffles the samples.
[[nodiscard]] Weights fit_weights(Variant variant, std::span<Sample> samples, Rng& rng);

/// The mean squared difference between the samples' targets and what the weights expect.
[[nodiscard]] double prediction_error(Variant variant, const Weights& weights, std::span<const Sample> samples);

}  // namespace plyground::checkers
