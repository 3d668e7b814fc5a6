// Adds a game and an agent to Plyground's lists, then runs a hint and a match with them.

#include <exception>
#include <iostream>
#include <plyground/match.hpp>

#include "connect_four.hpp"
#include "rollout_agent.hpp"

namespace {

void show_hint(const plyground::Game& game) {
    const plyground::PositionPtr position = plyground::after_moves(game.deal({}, 0), "d a d a d b");
    const plyground::Analysis hint = position->analyse({.budget = {.nodes = 5000}});
    std::cout << position->diagram(plyground::kAllSeeing) << "hint: " << hint.moves.front().text << '\n';
}

void show_match(const plyground::Game& game, const plyground::AgentList& agents) {
    const plyground::Standings standings =
        plyground::run_match({.game = game.shared_from_this(), .agents = {"rollout", "random"}, .games = 40}, agents);
    const plyground::AgentStanding& ours = standings.agents.front();
    std::cout << "match: " << ours.name << " scores " << ours.score.value << " (" << ours.score.low << " to "
              << ours.score.high << ") in " << standings.games << " games of " << game.name() << '\n';
}

}  // namespace

int main() {
    try {
        plyground::GameList games = plyground::all_games();
        games.add(plyground::make_game<example::ConnectFour>());
        plyground::AgentList agents;
        example::RolloutAgent::add_to(agents);

        show_hint(games.find("connect4"));
        show_match(games.find("connect4"), agents);
        show_match(games.find("durak"), agents);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
