// The one file that includes CLI11, which is slow to compile and no part of the public interface.
#include "app/cli/parser.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <filesystem>

#include "app/cli/output.hpp"
#include "core/game/error.hpp"
#include "core/game/game.hpp"
#include "core/game/text.hpp"

namespace plyground::cli {
namespace {

void declare_flag(CLI::App& app, const Flag& flag) {
    const std::string names = flag.short_name.empty() ? flag.name : flag.short_name + ',' + flag.name;
    if (!flag.stands_alone() && flag.value_name.empty()) {
        app.add_flag(names)->description(flag.help);
        return;
    }
    CLI::Option* const option = app.add_option(names)->description(flag.help)->required(flag.required)->take_all();
    option->type_name(flag.value_name + (flag.repeats && !flag.stands_alone() ? " ..." : ""));
    if (flag.stands_alone() && flag.repeats) option->expected(1, -1)->allow_extra_args();
}

void declare_command(CLI::App& program, const Command& command) {
    CLI::App* const app = program.add_subcommand(command.name, command.summary);
    for (const Flag& flag : command.flags) declare_flag(*app, flag);
    std::string footer = command.details.empty() ? "" : wrapped(command.details) + "\n\n";
    if (!command.examples.empty()) footer += "Examples:";
    for (const std::string& example : command.examples) footer += "\n  " + program.get_name() + ' ' + example;
    app->footer(footer);
}

/// CLI11 would take the next word for the value of `--seed=`, and wouldn't suggest what a stray word was meant to be.
void refuse_stray_words(const CLI::App& app, const Command& command, std::span<const std::string> words) {
    std::vector<std::string> names;
    for (const Flag& flag : command.flags) {
        if (flag.stands_alone()) continue;
        names.push_back(flag.name);
        const auto with_value = [&](const std::string& word) { return word.starts_with(flag.name + '='); };
        if (flag.value_name.empty()) {
            if (std::ranges::any_of(words, with_value)) throw InputError(flag.name + " takes no value");
        } else if (words.back() == flag.name || std::ranges::count(words, flag.name + '=') > 0) {
            throw InputError(fmt::format("{0} needs a value: {0} {1}", flag.name, flag.value_name));
        }
    }
    for (const std::string& word : app.remaining(true)) {
        if (word == "--") continue;
        const std::string name = word.substr(0, word.find('='));
        throw InputError(word.starts_with('-')
                             ? fmt::format("{} has no flag {}: {}", command.name, quote(name), suggest(name, names))
                             : fmt::format("{} doesn't expect {}; a value with spaces in it needs quotes round it",
                                           command.name, quote(word)));
    }
}

const Command& find_command(std::span<const Command> commands, const std::string& name) {
    const auto found = std::ranges::find(commands, to_lower(name), &Command::name);
    if (found != commands.end()) return *found;
    std::vector<std::string> names(commands.size());
    std::ranges::transform(commands, names.begin(), &Command::name);
    throw InputError(fmt::format("unknown command {}: {}", quote(name), suggest(name, names)));
}

}  // namespace

std::optional<Order> read_order(std::span<const char* const> words, std::span<const Command> commands,
                                const GameList& games) {
    CLI::App app("Plays, solves and checks games, and tests the agents that play them.",
                 std::filesystem::path(words.empty() ? "" : words.front()).filename());
    if (words.size() < 2) throw InputError(fmt::format("name a command: {} --help lists them", app.get_name()));
    app.ignore_case()->allow_extras()->require_subcommand(0, 1)->group("Commands");
    app.set_version_flag("-V,--version", "plyground-cli " PLYGROUND_VERSION);
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    for (const Command& command : commands) declare_command(app, command);
    std::vector<std::string> names;
    for (const GamePtr& game : games) names.push_back(game->name());
    app.footer(
        fmt::format("Games: {}\n\nCOMMAND --help gives a command's flags and examples.\n"
                    "The exit status is 0 for success, 2 for bad input and 1 for any other failure.",
                    join(names, ", ")));

    std::vector<std::string> typed(words.begin() + 1, words.end());
    if (typed.front() == "help") {
        typed.erase(typed.begin());
        typed.emplace_back("--help");
    }
    const Command* const command = app.get_option_no_throw(typed.front()) ? nullptr : &find_command(commands, typed[0]);
    std::string complaint;
    try {
        app.parse(std::vector<std::string>(typed.rbegin(), typed.rend()));
    } catch (const CLI::CallForVersion& version) {
        print_line(version.what());
        return std::nullopt;
    } catch (const CLI::CallForHelp&) {
        print(app.help());
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        complaint = clean_notation(error.what());
    }
    if (command == nullptr) throw InputError(complaint);
    refuse_stray_words(app, *command, typed);
    if (!complaint.empty()) {
        throw InputError(fmt::format("{}: see {} {} --help", complaint, app.get_name(), command->name));
    }
    Order order{command, {}};
    for (const Flag& flag : command->flags) {
        order.arguments.set(flag.name, app.get_subcommand(command->name)->get_option(flag.name)->results());
    }
    return order;
}

}  // namespace plyground::cli
