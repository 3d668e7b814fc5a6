#include "app/cli/run.hpp"

#include <exception>
#include <new>
#include <optional>
#include <utility>

#include "app/cli/commands/commands.hpp"
#include "app/cli/output.hpp"
#include "app/cli/parser.hpp"
#include "core/game/error.hpp"
#include "core/platform/signals.hpp"

namespace plyground::cli {
namespace {

std::vector<Command> commands_with(const Parts& parts) {
    std::vector<Command> commands = general_commands();
    commands.insert(commands.end(), parts.commands.begin(), parts.commands.end());
    for (Command& command : commands) {
        command.flags.push_back({.name = "--json", .help = "Print JSON instead of text for people"});
        for (const std::string& example : parts.examples) {
            if (example.starts_with(command.name + ' ')) command.examples.push_back(example);
        }
    }
    return commands;
}

int run_command(std::span<const char* const> words, const GameList& games, const AgentList& agents,
                const Parts& parts) {
    const std::vector<Command> commands = commands_with(parts);
    std::optional<Order> order = read_order(words, commands, games);
    if (!order) return kSuccess;
    Invocation call{games, agents, std::move(order->arguments)};
    std::optional<Interruption> interruption;
    if (order->command->stops_cleanly) call.stop = interruption.emplace().token();
    return order->command->run(call);
}

}  // namespace

int run(int count, const char* const* words, const GameList& games, const AgentList& agents, const Parts& parts) {
    survive_failed_writes();
    try {
        const int status = run_command({words, words + count}, games, agents, parts);
        flush_output();
        return status;
    } catch (const InputError& error) {
        print_error(error.what());
        return kBadInput;
    } catch (const std::bad_alloc&) {
        print_error("out of memory");
    } catch (const std::exception& error) {
        print_error(error.what());
    }
    return kFailure;
}

}  // namespace plyground::cli
