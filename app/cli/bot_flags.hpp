#pragma once

#include <chrono>
#include <cstdint>

#include "app/cli/command.hpp"
#include "core/agents/bot.hpp"

namespace plyground::cli {

/// For the commands that run bots.
[[nodiscard]] inline Flags bot_flags() {
    return {{"--bot-exit-ms", "N",
             "Milliseconds for a bot to exit when its input ends (default " + std::to_string(Bot::kExitTime.count()) +
                 ')'}};
}

/// Throws InputError.
[[nodiscard]] inline std::chrono::milliseconds chosen_exit_time(const Invocation& call) {
    constexpr std::uint64_t kDay = 86'400'000;
    return std::chrono::milliseconds(call.arguments.count("--bot-exit-ms", 0, kDay).value_or(Bot::kExitTime.count()));
}

}  // namespace plyground::cli
