#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/agents/agent.hpp"

// The lines that pass between the workbench and a bot. docs/bots.md describes them.

namespace plyground {

inline constexpr std::string_view kHelloLine = R"({"type":"hello","protocol":1})";
inline constexpr std::size_t kLongestReply = std::size_t{1} << 20;

/// One line from a bot. Every part is optional.
struct BotReply {
    struct MoveValue {
        std::string move;
        double value = 0;
        std::vector<std::string> line;
        std::string note;
    };

    std::optional<std::string> name;
    std::optional<std::int64_t> id;
    std::optional<std::string> move;
    /// The three parts of `info`.
    std::optional<std::vector<MoveValue>> values;
    std::optional<std::string> text;
    std::optional<Field> fields;
};

[[nodiscard]] std::string request_line(const Turn& turn, std::int64_t id, std::chrono::milliseconds time);

/// Throws InputError, with words that follow the bot's name, for a line that is not a JSON object or whose `id` or
/// `move` has the wrong type. An `info` is only a comment, so what doesn't fit in it is left out.
[[nodiscard]] BotReply parse_bot_reply(std::string_view line);

/// Lays a reply's `info` over what the bot said before, and says whether it had any. Illegal moves are left out.
bool apply_info(const BotReply& reply, const View& view, AgentReport& report);

}  // namespace plyground
