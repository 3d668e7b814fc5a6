#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/game/game.hpp"
#include "core/games/checkers/state.hpp"
#include "core/pdn/splitter.hpp"
#include "core/record/record.hpp"

namespace plyground::pdn {

// Our own tags, for what PDN has no place for.

/// The draw counters of the start position: `king_plies=4`.
inline constexpr std::string_view kCountersTag = "DrawCounters";
/// `false` where play goes on past a draw by repetition or by a count.
inline constexpr std::string_view kDrawRulesTag = "DrawRules";
/// A declared ending: `resigned`, or `fault: no reply`.
inline constexpr std::string_view kEndingTag = "Termination";
/// How many moves of the main line came before it, unless all did.
inline constexpr std::string_view kEndingPlyTag = "TerminationPly";

/// A game whose moves have been checked, in a form that is far cheaper to make than a Record.
struct PlayedGame {
    struct Step {
        /// An index into `steps`.
        std::uint32_t parent = 0;
        /// 0 for the main line; variations count in the order in which they open.
        std::uint32_t line = 0;
        checkers::Move move;
    };

    checkers::Variant variant = checkers::Variant::kRussian;
    bool draw_rules = true;
    checkers::State start;
    /// After the main line.
    checkers::State end;
    std::size_t plies = 0;
    /// The first stands for the start position.
    std::vector<Step> steps;
    /// By step.
    std::map<std::uint32_t, Notes> notes;
    /// What a reader should know of how the game was understood. Usually empty.
    std::string remark;
    std::optional<Fault> fault;

    [[nodiscard]] std::vector<checkers::Move> main_moves() const;
};

/// Checks every move, variations included. `text` is the file that the game was cut from.
[[nodiscard]] PlayedGame play_game(const GameText& game, std::string_view text);

/// Requires a game without a fault.
[[nodiscard]] Record to_record(const PlayedGame& played, Tags tags, const Game& checkers_game);

}  // namespace plyground::pdn
