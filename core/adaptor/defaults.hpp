#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/game/game.hpp"

// What the adaptor does alike for all rules, kept out of its templates.

namespace plyground::adaptor {

/// `random`, `greedy` if the game has a rule for it, `mcts`, and the solver's agents, or else a `best` that is MCTS.
[[nodiscard]] std::vector<AgentSpec> list_agents(std::string_view greedy_help, std::vector<AgentSpec> solver_agents);

/// The request with its agent's name and settings checked and filled in, and with snapshots marked like the answer.
[[nodiscard]] Request complete(const Game& game, Request request);

/// An analysis without values that puts `chosen` first.
[[nodiscard]] Analysis choice_only(const Position& position, Move chosen);

/// The legal move whose text is `text` in any letter case. Otherwise throws an InputError that lists the legal ones.
[[nodiscard]] Move find_move_by_text(const Position& position, std::string_view text);

/// Cleans typed notation. Throws InputError where nothing is left, or far more than any `what` could need.
[[nodiscard]] std::string checked_notation(std::string_view text, std::string_view what);

[[nodiscard]] std::string plain_seat_name(Seat seat, int seats);
[[nodiscard]] std::string plain_outcome(const Position& position);

/// What solve() says of a game that is over: the result for seat 0.
[[nodiscard]] Solution finished_solution(const Position& position);

}  // namespace plyground::adaptor
