#include "app/cli/help.hpp"

#include <fmt/core.h>

#include "app/cli/output.hpp"
#include "core/game/game.hpp"

namespace plyground::cli {
namespace {

std::string flag_with_value(const Flag& flag) {
    return flag.name + (flag.value_name.empty() ? "" : " " + flag.value_name) + (flag.repeats ? "..." : "");
}

std::string example_line(const std::string& example) { return "  plyground-cli " + example + '\n'; }

}  // namespace

std::string program_help(std::span<const Command> commands, const GameList& games) {
    Table listed("lw", 2);
    for (const Command& command : commands) listed.add({command.name, command.summary});
    std::vector<std::string> names;
    for (const GamePtr& game : games) names.push_back(game->name());
    return fmt::format(
        "Plays, solves and checks games, and tests the agents that play them.\n\n"
        "Usage:\n"
        "  plyground-cli COMMAND GAME [-o KEY=VALUE]... [--seed N] [--position TEXT] [--moves \"...\"] [--json]\n"
        "  plyground-cli COMMAND --help\n"
        "  plyground-cli --version\n\n"
        "Commands:\n{}\n"
        "Games: {}\n\n"
        "Examples:\n{}{}{}\n"
        "The exit status is 0 for success, 2 for bad input and 1 for any other failure.\n",
        listed.text(), join(names, ", "), example_line("show checkers --moves \"c3-d4 f6-e5\""),
        example_line("hint blackjack --position \"player=Ts,6h dealer=Td\""), example_line("solve pyramid --seed 7"));
}

std::string command_help(const Command& command) {
    std::string usage = "plyground-cli " + command.name;
    Table listed("lw", 2);
    for (const Flag& flag : command.flags) {
        if (flag.required) usage += ' ' + flag_with_value(flag);
        if (!flag.required && flag.stands_alone()) usage += " [" + flag_with_value(flag) + ']';
        listed.add({(flag.short_name.empty() ? "" : flag.short_name + ", ") + flag_with_value(flag), flag.help});
    }
    const std::string_view stop = command.summary.ends_with('.') ? "" : ".";
    std::string page = wrapped(fmt::format("{}{} {}", command.summary, stop, command.details));
    page += fmt::format("\n\nUsage: {} [FLAGS]\n\n{}\nExamples:\n", usage, listed.text());
    for (const std::string& example : command.examples) page += example_line(example);
    return page;
}

}  // namespace plyground::cli
