// The whole window, with a game, an agent, a board and a panel added.

#include <plyground/gui.hpp>

#include "connect_four_board.hpp"
#include "rollout_agent.hpp"
#include "threats_panel.hpp"

int main(int count, char** words) {
    plyground::GameList games = plyground::all_games();
    games.add(plyground::make_game<example::ConnectFour>());
    plyground::AgentList agents;
    example::RolloutAgent::add_to(agents);
    plyground::gui::Parts parts = plyground::gui::built_in_parts();
    parts.boards["connect4"] = [] { return std::make_unique<example::ConnectFourBoard>(); };
    parts.panels.emplace_back([] { return std::make_unique<example::ThreatsPanel>(); });
    return plyground::gui::run(count, words, games, agents, parts);
}
