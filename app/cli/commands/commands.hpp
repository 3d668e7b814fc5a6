#pragma once

#include <vector>

#include "app/cli/command.hpp"

namespace plyground::cli {

// Each is defined in the file of its name.
[[nodiscard]] Command games_command();
[[nodiscard]] Command show_command();
[[nodiscard]] Command hint_command();
[[nodiscard]] Command solve_command();
[[nodiscard]] Command edge_command();
[[nodiscard]] Command replay_command();
[[nodiscard]] Command convert_command();
[[nodiscard]] Command perft_command();
[[nodiscard]] Command playout_command();
[[nodiscard]] Command match_command();
[[nodiscard]] Command merge_command();
[[nodiscard]] Command review_command();
[[nodiscard]] Command suite_command();
[[nodiscard]] Command tables_command();
[[nodiscard]] Command train_command();
[[nodiscard]] Command train_durak_command();

/// In the order of the help.
[[nodiscard]] inline std::vector<Command> all_commands() {
    std::vector<Command> commands;
    commands.push_back(games_command());
    commands.push_back(show_command());
    commands.push_back(hint_command());
    commands.push_back(solve_command());
    commands.push_back(edge_command());
    commands.push_back(replay_command());
    commands.push_back(convert_command());
    commands.push_back(perft_command());
    commands.push_back(playout_command());
    commands.push_back(match_command());
    commands.push_back(merge_command());
    commands.push_back(review_command());
    commands.push_back(suite_command());
    commands.push_back(tables_command());
    commands.push_back(train_command());
    commands.push_back(train_durak_command());
    return commands;
}

}  // namespace plyground::cli
