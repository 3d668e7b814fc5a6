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
/// `move` has the wrong type. An `info` is only a comment, so what doesn't fit in it is left out. NaN and the
/// infinities are read as null, and bytes that aren't UTF-8 as U+FFFD.
[[nodiscard]] BotReply parse_bot_reply(std::string_view line);

/// The reply that a line ends with, if any: it may follow a banner that had no line end.
[[nodiscard]] std::optional<BotReply> find_bot_reply(std::string_view line);

/// Whether a line that is no reply is a failed attempt at one, and so not a banner.
[[nodiscard]] bool is_meant_as_move(std::string_view line, const View& view);

/// Lays a reply's `info` over what the bot said before, and says whether it had any. Illegal moves are left out.
bool apply_info(const BotReply& reply, const View& view, AgentReport& report);

}  // namespace plyground
