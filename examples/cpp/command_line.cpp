// The whole command line, with a game and an agent added.

#include <plyground/cli.hpp>

#include "connect_four.hpp"
#include "rollout_agent.hpp"

int main(int count, char** words) {
    plyground::GameList games = plyground::all_games();
    games.add(plyground::make_game<example::ConnectFour>());
    plyground::AgentList agents;
    example::RolloutAgent::add_to(agents);
    return plyground::cli::run(count, words, games, agents);
}
