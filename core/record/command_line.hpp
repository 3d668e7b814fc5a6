#pragma once

#include <string>
#include <string_view>

#include "core/record/record.hpp"

namespace plyground {

/// A line for a POSIX shell that reproduces the record's current position:
/// `plyground-cli show GAME --seed 7 --moves 'M1 M2'`. `program` is what comes before the game's name.
[[nodiscard]] std::string command_line(const Record& record, std::string_view program = "plyground-cli show");

}  // namespace plyground
