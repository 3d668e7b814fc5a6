#pragma once

#include <span>
#include <string>

#include "app/cli/command.hpp"

namespace plyground::cli {

[[nodiscard]] std::string program_help(std::span<const Command> commands, const GameList& games);
[[nodiscard]] std::string command_help(const Command& command);

}  // namespace plyground::cli
