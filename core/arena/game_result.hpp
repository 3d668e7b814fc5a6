#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/agents/agent.hpp"
#include "core/arena/schedule.hpp"

namespace plyground {

struct SeatResult {
    int agent = 0;
    /// The game's return; in a game for stakes, the gain over all the rounds.
    double returned = 0;
    std::uint64_t moves = 0;
    double seconds = 0;
    /// What a bot calls itself.
    std::string bot_name;

    /// 1 for a win, a half for a draw.
    [[nodiscard]] double points() const { return 0.5 + 0.5 * ((returned > 0) - (returned < 0)); }
};

/// One finished game of a match, or one shoe.
struct GameResult {
    std::uint64_t number = 0;
    std::vector<SeatResult> seats;
    /// Only in a game for stakes.
    RoundTotals rounds;
    /// For a shoe that was stopped short because the match had enough rounds: the size of that match.
    std::uint64_t cut_for = 0;
    /// Both empty for a shoe that a built-in agent played by the game's short cut, which can be played again at will.
    std::string start;
    /// With spaces between.
    std::string moves;
    /// It ended the game, or the shoe, with a loss for `faulty_seat`.
    std::shared_ptr<const AgentFault> fault;
    Seat faulty_seat = 0;
};

/// A line of a match folder's games file, with its line end.
[[nodiscard]] std::string result_line(const GameResult& result);

/// Throws InputError for a line that is damaged or doesn't fit the schedule.
[[nodiscard]] GameResult parse_result_line(std::string_view line, const Schedule& schedule);

}  // namespace plyground
