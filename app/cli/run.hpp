#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "app/cli/command.hpp"
#include "core/agents/agent_list.hpp"

namespace plyground::cli {

/// What games add to the commands that serve every game.
struct Parts {
    std::vector<Command> commands;
    /// As in Command::examples. Each shows in the help of the command that it starts with.
    std::vector<std::string> examples;

    void add_examples(std::initializer_list<std::string> more) { examples.insert(examples.end(), more); }
};

/// Those of the built-in games.
[[nodiscard]] Parts built_in_parts();

/// The whole program, for the arguments of `main`. Returns its exit status.
[[nodiscard]] int run(int count, const char* const* words, const GameList& games, const AgentList& agents = {},
                      const Parts& parts = built_in_parts());

}  // namespace plyground::cli
