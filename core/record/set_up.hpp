#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/game/game.hpp"
#include "core/record/record.hpp"

namespace plyground {

/// The game that `-o`, `--seed`, `--position` and `--moves` give. Adds what was assumed in reading them to `remarks`.
/// Throws InputError.
[[nodiscard]] Record set_up_record(const Game& game, const Settings& settings, std::uint64_t seed,
                                   const std::optional<std::string>& position, std::string_view moves,
                                   Remarks& remarks);

}  // namespace plyground
