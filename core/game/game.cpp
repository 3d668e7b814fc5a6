#include "core/game/game.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "core/game/error.hpp"

namespace plyground {

const AgentSpec& Game::agent(std::string_view agent_name) const {
    const auto found = std::ranges::find(agents(), to_lower(agent_name), &AgentSpec::name);
    if (found != agents().end()) return *found;
    std::vector<std::string> names;
    for (const AgentSpec& spec : agents()) names.push_back(spec.name);
    throw InputError(fmt::format("{} has no agent {}: {}", name(), quote(agent_name), suggest(agent_name, names)));
}

void GameList::add(GamePtr game) {
    if (contains(game->name())) throw std::invalid_argument("two games are named " + game->name());
    games_.push_back(std::move(game));
}

const Game& GameList::find(std::string_view name) const {
    const std::string wanted = to_lower(trim(name));
    std::vector<std::string> names;
    for (const GamePtr& game : games_) {
        if (game->name() == wanted) return *game;
        names.push_back(game->name());
    }
    throw InputError(fmt::format("unknown game {}: {}", quote(name), suggest(name, names)));
}

bool GameList::contains(std::string_view name) const {
    const std::string wanted = to_lower(trim(name));
    return std::ranges::any_of(games_, [&](const GamePtr& game) { return game->name() == wanted; });
}

}  // namespace plyground
