#include "core/agents/agent_choice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "core/files/shell_words.hpp"
#include "core/game/error.hpp"
#include "core/platform/system.hpp"

namespace plyground {
namespace {

bool parts_words(char letter) { return letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r'; }

/// Takes one word off the front of `rest`.
std::string take_command_word(std::string_view& rest) {
    std::string word;
    if (const char* home = std::getenv("HOME"); home != nullptr && rest.starts_with("~/")) {
        word = home;
        rest.remove_prefix(1);
    }
    char open_quote = 0;
    for (; !rest.empty() && (open_quote != 0 || !parts_words(rest.front())); rest.remove_prefix(1)) {
        const char letter = rest.front();
        const bool escapes = letter == '\\' && rest.size() > 1 && open_quote != '\'' &&
                             (open_quote == 0 || std::string_view("\"\\$`").find(rest[1]) != std::string_view::npos);
        if (escapes) {
            rest.remove_prefix(1);
            word += rest.front();
        } else if (open_quote == 0 && (letter == '"' || letter == '\'')) {
            open_quote = letter;
        } else if (letter == open_quote) {
            open_quote = 0;
        } else {
            word += letter;
        }
    }
    if (open_quote != 0) throw InputError(fmt::format("the command opens a {} and never closes it", open_quote));
    return word;
}

}  // namespace

std::vector<OptionSpec> budget_settings() {
    return {OptionSpec::integer("nodes", 10'000, 1, 1'000'000'000'000'000, "Nodes to search for a move"),
            OptionSpec::integer("time_ms", 100, 1, 1'000'000'000, "Milliseconds for a move"),
            OptionSpec::integer("threads", 1, 1, 1024, "Threads for a search"),
            OptionSpec::integer("memory_mb", 1024, 1, 1'048'576, "Megabytes for a search's tables")};
}

AgentChoice AgentChoice::parse(std::string_view text) {
    const std::size_t colon = std::min(text.find(':'), text.size());
    const std::string name = to_lower(clean_notation(text.substr(0, colon)));
    const std::string_view rest = trim(text.substr(std::min(colon + 1, text.size())));
    if (name.empty()) throw InputError(fmt::format("the agent {} has no name", quote(text)));
    if (name == "cmd") {
        AgentChoice choice{.command = split_command(rest)};
        if (!choice.is_command() || choice.command.front().empty()) {
            throw InputError("cmd: needs a program, as in \"cmd:python3 bot.py\"");
        }
        return choice;
    }
    AgentChoice choice{.name = name};
    const std::vector<OptionSpec> limits = budget_settings();
    for (const std::string_view piece : split(rest, ',')) {
        if (piece.empty()) continue;
        Setting setting = parse_setting(piece);
        const bool is_limit = std::ranges::find(limits, setting.key, &OptionSpec::name) != limits.end();
        if (is_limit) setting.value = Options(limits, {setting}).text(setting.key);
        (is_limit ? choice.limits : choice.settings).push_back(std::move(setting));
    }
    return choice;
}

std::string AgentChoice::text() const {
    if (is_command()) return "cmd:" + shell_line(command);
    std::vector<std::string> pieces;
    for (const Settings* group : {&limits, &settings}) {
        for (const auto& [key, value] : *group) pieces.push_back(fmt::format("{}={}", key, value));
    }
    return pieces.empty() ? name : name + ':' + join(pieces, ",");
}

Budget AgentChoice::budget(Budget offered) const {
    if (std::ranges::any_of(limits, [](const Setting& set) { return set.key == "nodes" || set.key == "time_ms"; })) {
        offered.nodes.reset();
        offered.time.reset();
    }
    for (const auto& [key, value] : limits) {
        const std::int64_t number = parse_integer(value).value();
        if (key == "nodes") offered.nodes = number;
        if (key == "time_ms") offered.time = std::chrono::milliseconds(number);
        if (key == "threads") offered.threads = static_cast<int>(number);
        if (key == "memory_mb") offered.memory_bytes = static_cast<std::size_t>(number) << 20;
    }
    return offered;
}

std::vector<std::string> split_command(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) throw InputError("the command has a zero byte in it");
    std::vector<std::string> words;
    while (!text.empty()) {
        if (parts_words(text.front())) {
            text.remove_prefix(1);
        } else {
            words.push_back(take_command_word(text));
        }
    }
    return words;
}

std::string find_program(const std::string& name) {
    std::error_code unknown;
    const bool here = std::filesystem::exists(name, unknown);
    if (name.find('/') != std::string::npos) {
        if (is_executable(name)) return name;
        throw InputError(quote(name) + (here ? " is not an executable file" : " does not exist"));
    }
    const char* path = std::getenv("PATH");
    for (const std::string_view folder : split(path != nullptr ? path : "/usr/local/bin:/usr/bin:/bin", ':')) {
        std::string candidate = fmt::format("{}/{}", folder.empty() ? "." : folder, name);
        if (is_executable(candidate)) return candidate;
    }
    throw InputError(quote(name) + " is not on the PATH" + (here ? " (put ./ before a file of this folder)" : ""));
}

void require_program(const std::vector<std::string>& command) {
    try {
        static_cast<void>(find_program(command.front()));
    } catch (const InputError& error) {
        throw InputError(std::string("the bot can't start: ") + error.what());
    }
}

}  // namespace plyground
