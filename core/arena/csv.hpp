#pragma once

#include <string>
#include <string_view>

#include "core/arena/tally.hpp"

namespace plyground {

/// Text as a CSV cell that a spreadsheet shows and never evaluates: one that looks like a formula gets a `'` first.
[[nodiscard]] std::string csv_text(std::string_view text);

/// A header, and a row for each agent.
[[nodiscard]] std::string standings_csv(const Standings& standings);

inline constexpr std::string_view kGamesCsvHeader = "game,deal,seat,agent,bot_name,return,rounds,moves,seconds,fault\n";

/// A row for each seat of a game.
[[nodiscard]] std::string game_csv(const Schedule& schedule, const GameResult& result);

}  // namespace plyground
