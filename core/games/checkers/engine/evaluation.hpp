#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/games/checkers/board.hpp"
#include "core/games/checkers/engine/score.hpp"

namespace plyground::checkers {

/// What each feature of features.hpp is worth.
struct Weights {
    /// Weights count in this fraction of a Score.
    static constexpr int kScale = 4;

    /// All zero, which leaves the plain count of material.
    Weights();

    /// Those that are built in. Brazilian shares Russian's.
    [[nodiscard]] static const Weights& built_in(Variant variant);

    /// Throws InputError for bytes that to_bytes() didn't write.
    [[nodiscard]] static Weights from_bytes(std::string_view bytes);
    [[nodiscard]] std::string to_bytes() const;

    std::vector<std::array<std::int16_t, 4>> by_feature;
};

/// Means little where the side to move must capture.
[[nodiscard]] Score evaluate(Variant variant, const Weights& weights, const Board& board);

/// The named parts of evaluate(), in men.
[[nodiscard]] std::vector<std::pair<std::string, double>> evaluation_parts(Variant variant, const Weights& weights,
                                                                           const Board& board);

}  // namespace plyground::checkers
