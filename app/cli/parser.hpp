#pragma once

#include <span>
#include <string>

#include "app/cli/command.hpp"

namespace plyground::cli {

/// Sorts the words that follow a command's name by its flags. With `--help` among them, required flags may be missing.
/// Throws InputError.
[[nodiscard]] Arguments parse_arguments(const Command& command, std::span<const std::string> words);

}  // namespace plyground::cli
