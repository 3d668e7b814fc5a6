// The one file that includes CLI11, which is slow to compile.
#include "app/cli/parser.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "core/game/error.hpp"
#include "core/game/text.hpp"

namespace plyground::cli {
namespace {

CLI::Option* declare_flag(CLI::App& parser, const Flag& flag) {
    const std::string names = flag.short_name.empty() ? flag.name : flag.short_name + ',' + flag.name;
    if (!flag.stands_alone() && flag.value_name.empty()) return parser.add_flag(names);
    CLI::Option* const option = parser.add_option(names)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    if (flag.stands_alone() && flag.repeats) option->expected(1, -1)->allow_extra_args();
    return option;
}

/// Catches what CLI11 would explain badly, or would mend by taking the next word.
void check_use(const Flag& flag, std::span<const std::string> words) {
    if (flag.stands_alone()) return;
    const bool is_switch = flag.value_name.empty();
    for (const std::string& word : words) {
        if (is_switch && word.starts_with(flag.name + '=')) throw InputError(flag.name + " takes no value");
        const bool names_flag = word == flag.name || (!word.empty() && word == flag.short_name);
        if (!is_switch && (word == flag.name + '=' || (names_flag && &word == &words.back()))) {
            throw InputError(fmt::format("{0} needs a value: {0} {1}", flag.name, flag.value_name));
        }
    }
}

[[noreturn]] void refuse_word(const Command& command, const std::string& word) {
    if (!word.starts_with('-')) {
        throw InputError(fmt::format("{} doesn't expect {}; a value with spaces in it needs quotes round it",
                                     command.name, quote(word)));
    }
    std::vector<std::string> names;
    for (const Flag& flag : command.flags) {
        if (!flag.stands_alone()) names.push_back(flag.name);
    }
    const std::string name = word.substr(0, word.find('='));
    throw InputError(fmt::format("{} has no flag {}: {}", command.name, quote(name), suggest(name, names)));
}

}  // namespace

Arguments parse_arguments(const Command& command, std::span<const std::string> words) {
    CLI::App parser;
    parser.set_help_flag();
    parser.allow_extras();
    std::vector<CLI::Option*> options;
    for (const Flag& flag : command.flags) options.push_back(declare_flag(parser, flag));

    for (const Flag& flag : command.flags) check_use(flag, words);
    try {
        parser.parse(std::vector<std::string>(words.rbegin(), words.rend()));
    } catch (const CLI::ParseError& error) {
        throw InputError(error.what());
    }

    Arguments arguments;
    for (std::size_t index = 0; index < options.size(); ++index) {
        arguments.set(command.flags[index].name, options[index]->results());
    }
    if (arguments.has("--help")) return arguments;
    for (const std::string& word : parser.remaining()) {
        if (word != "--") refuse_word(command, word);
    }
    for (const Flag& flag : command.flags) {
        if (!flag.required || arguments.has(flag.name)) continue;
        throw InputError(fmt::format("{0} needs {1}: see plyground-cli {0} --help", command.name,
                                     trim(flag.name + ' ' + flag.value_name)));
    }
    return arguments;
}

}  // namespace plyground::cli
