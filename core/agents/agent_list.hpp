#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/agents/agent.hpp"
#include "core/agents/agent_choice.hpp"
#include "core/game/game.hpp"

namespace plyground {

/// The agents that a program offers: each game's own, and any that `main` adds before it passes the list down.
class AgentList {
public:
    /// Gets the agent's settings, checked and filled in. A match calls it on each of its threads.
    using Factory = std::function<std::unique_ptr<Agent>(const Options& settings)>;

    /// Adds an agent for the game of that name, or for every game. It hides a game's own agent of the same name.
    /// Throws std::invalid_argument for a name that was added before or that a user couldn't type.
    void add(AgentSpec spec, Factory factory, std::string game = {});

    [[nodiscard]] std::vector<AgentSpec> for_game(const Game& game) const;

    /// Reads an agent's spec, and checks its name and settings. Runs nothing. Throws InputError.
    [[nodiscard]] AgentChoice choice(const Game& game, std::string_view text) const;

    /// Whether this is one of the game's own agents, which Position::analyse knows by name.
    [[nodiscard]] bool is_built_in(const Game& game, const AgentChoice& choice) const;

    /// Requires a checked choice that is not a command. Most callers want a Player, which takes commands too.
    [[nodiscard]] std::unique_ptr<Agent> make(const Game& game, const AgentChoice& choice) const;

private:
    struct Added {
        AgentSpec spec;
        Factory factory;
        std::string game;
    };

    [[nodiscard]] const Added* find_added(const Game& game, std::string_view name) const;

    std::vector<Added> added_;
};

}  // namespace plyground
