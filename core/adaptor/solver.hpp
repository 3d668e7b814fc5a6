#pragma once

namespace plyground {

/// The solver of a game that has none: `best` is then MCTS, and solve() answers "unknown".
///
/// A solver is one object for all of a game's positions and options, so it can keep complete tables that are the same
/// for everyone. What one search finds for the next belongs in the request's SearchMemory. Several threads call it at
/// once, through const members. It may have any of these, which are used when they exist:
///
///     std::vector<AgentSpec> agents()                         those that it plays: `best`, and any of its own
///     Analysis analyse(const Rules&, const View&, const Request&)       fair; with nothing hidden, View is the State
///     Analysis analyse_open(const Rules&, const State&, const Request&)       all cards seen
///     Solution solve(const Rules&, const State&, const Request&)
///     State deal(const Rules&, std::uint64_t seed)            in place of the rules' own, as for winnable deals
///     State opening(const Rules&, std::uint64_t seed)         see Game::opening
///     std::optional<RoundTotals> play_rounds(const Rules&, const State&, std::string_view agent, std::uint64_t most)
///
/// The searches are only called for a game that is not over, and with the agent's settings filled in.
struct NoSolver {};

}  // namespace plyground
