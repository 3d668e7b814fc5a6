#include <fmt/core.h>

#include <algorithm>
#include <exception>
#include <new>
#include <optional>

#include "app/cli/commands/commands.hpp"
#include "app/cli/help.hpp"
#include "app/cli/output.hpp"
#include "app/cli/parser.hpp"
#include "core/agents/agent_list.hpp"
#include "core/game/error.hpp"
#include "core/games/all_games.hpp"
#include "core/platform/signals.hpp"

namespace plyground::cli {
namespace {

Command find_command(const std::vector<Command>& commands, const std::string& name) {
    const auto found = std::ranges::find(commands, to_lower(name), &Command::name);
    if (found == commands.end()) {
        std::vector<std::string> names(commands.size());
        std::ranges::transform(commands, names.begin(), &Command::name);
        throw InputError(fmt::format("unknown command {}: {}", quote(name), suggest(name, names)));
    }
    Command command = *found;
    command.flags.push_back({.name = "--json", .help = "Print JSON instead of text for people"});
    command.flags.push_back({.name = "--help", .help = "Print this page", .short_name = "-h"});
    return command;
}

int run_command(const std::vector<std::string>& words, const GameList& games, const AgentList& agents) {
    const std::vector<Command> commands = all_commands();
    if (words.empty()) throw InputError("name a command: plyground-cli --help lists them");
    if (words[0] == "--version" || words[0] == "-V") {
        print_line("plyground-cli " PLYGROUND_VERSION);
        return kSuccess;
    }
    if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
        print(words.size() > 1 ? command_help(find_command(commands, words[1])) : program_help(commands, games));
        return kSuccess;
    }
    const Command command = find_command(commands, words[0]);
    Invocation call{games, agents, parse_arguments(command, std::span(words).subspan(1))};
    if (call.arguments.has("--help")) {
        print(command_help(command));
        return kSuccess;
    }
    std::optional<Interruption> interruption;
    if (command.stops_cleanly) call.stop = interruption.emplace().token();
    return command.run(call);
}

}  // namespace
}  // namespace plyground::cli

int main(int argc, char** argv) {
    using namespace plyground;
    survive_failed_writes();
    try {
        const int status = cli::run_command({argv + std::min(argc, 1), argv + argc}, all_games(), AgentList());
        cli::flush_output();
        return status;
    } catch (const InputError& error) {
        cli::print_error(error.what());
        return cli::kBadInput;
    } catch (const std::bad_alloc&) {
        cli::print_error("out of memory");
    } catch (const std::exception& error) {
        cli::print_error(error.what());
    }
    return cli::kFailure;
}
