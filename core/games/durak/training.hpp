#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace plyground::durak {

/// Learns the policy's weights from nothing, by policy gradient over games against itself and against the greedy
/// baseline, under a spread of options. They are in the units of kPolicyWeights.
[[nodiscard]] std::vector<int> train_policy(std::uint64_t games, std::uint64_t seed);

/// The text of policy_weights.cpp.
[[nodiscard]] std::string policy_source(const std::vector<int>& weights);

}  // namespace plyground::durak
