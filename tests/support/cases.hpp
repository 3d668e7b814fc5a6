#pragma once

#include <nlohmann/json.hpp>
#include <string_view>
#include <vector>

#include "core/game/game.hpp"
#include "core/game/json.hpp"

namespace plyground::test {

/// For `GAME-KIND`, the lines of tests/core/games/GAME/cases/KIND.jsonl. Throws if there are none, so that a loop over
/// them can't pass idly.
[[nodiscard]] std::vector<Json> read_cases(std::string_view name);

/// A case's `position` under its `options`, after its `played` moves.
[[nodiscard]] PositionPtr case_position(const Game& game, const Json& test_case);

}  // namespace plyground::test
