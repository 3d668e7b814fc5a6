#pragma once

#include <string>
#include <string_view>

#include "core/record/record.hpp"

namespace plyground {

/// A line for a POSIX shell that reproduces the record's current position:
/// `plyground-cli show checkers --moves 'c3-d4 f6-e5'`. `program` is what comes before the game's name.
[[nodiscard]] std::string command_line(const Record& record, std::string_view program = "plyground-cli show");

}  // namespace plyground
