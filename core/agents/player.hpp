#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/agents/agent_list.hpp"
#include "core/agents/bot.hpp"

namespace plyground {

/// How to ask a Player. The members are those of a Turn.
struct Question {
    std::span<const std::string> history;
    /// The limits in the agent's own spec override these.
    Budget budget;
    std::uint64_t seed = 0;
    bool rank_all = false;
    bool keep_tree = false;
    std::function<void(const AgentReport&)> on_progress;
};

/// A legal move, or a fault, or neither when the agent was stopped before it had a move.
struct Decision {
    std::optional<Move> move;
    std::optional<AgentFault> fault;
    AgentReport report;
    double seconds = 0;
};

/// An agent at the table: the one way in which the window, matches and suites ask for moves. It shows the agent only
/// its seat's view, and turns whatever goes wrong into a fault.
class Player {
public:
    /// Throws InputError for a bad spec. A command is not run until the first question. In the end it is left to
    /// `exits`, which must outlive the player; without one, the player's destructor waits for it.
    Player(const AgentList& agents, const Game& game, std::string_view spec, BotLog log = {},
           BotExits* exits = nullptr);

    [[nodiscard]] const AgentChoice& choice() const { return choice_; }
    /// Null unless the agent is a command.
    [[nodiscard]] Bot* bot() const { return bot_.get(); }

    /// Waits for the answer, so the window calls it on a worker; one thread at a time. Asking again after a fault is a
    /// retry. Requires a game that is not over.
    [[nodiscard]] Decision ask(const Position& position, const Question& question);

private:
    struct Dismiss {
        BotExits* exits;
        void operator()(Bot* bot) const;
    };

    AgentChoice choice_;
    /// One of these two is null.
    std::unique_ptr<Agent> agent_;
    std::unique_ptr<Bot, Dismiss> bot_;
};

/// What an agent made of a position as a ranking of every legal move, with the move that it chose first.
/// Requires a decision that has a move.
[[nodiscard]] Analysis full_ranking(const Position& position, const Decision& decision);

}  // namespace plyground
