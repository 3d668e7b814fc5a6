#pragma once

#include "core/agents/agent_list.hpp"
#include "core/game/game.hpp"

namespace plyground::gui {

/// The whole program, for these games and agents. Returns its exit status.
[[nodiscard]] int run_window(int count, const char* const* words, const GameList& games, const AgentList& agents);

}  // namespace plyground::gui
