#pragma once

#include <optional>
#include <stop_token>

#include "core/games/checkers/tables/table.hpp"

namespace plyground::checkers {

/// Works out one table backwards from its ends. `smaller` must hold every table that a capture or a crowning leads to.
/// Gives nothing if it is stopped.
[[nodiscard]] std::optional<Table> solve_material(const Tables& smaller, const Material& material,
                                                  const std::stop_token& stop);

}  // namespace plyground::checkers
