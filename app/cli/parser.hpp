#pragma once

#include <optional>
#include <span>

#include "app/cli/command.hpp"

namespace plyground::cli {

/// The command that was typed, and what it was given.
struct Order {
    const Command* command;
    Arguments arguments;
};

/// Reads the arguments of `main`. Nothing, once it has printed the help or the version. Throws InputError.
[[nodiscard]] std::optional<Order> read_order(std::span<const char* const> words, std::span<const Command> commands,
                                              const GameList& games);

}  // namespace plyground::cli
