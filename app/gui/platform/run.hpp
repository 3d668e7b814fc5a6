#pragma once

#include "app/gui/workbench/parts.hpp"
#include "core/agents/agent_list.hpp"
#include "core/game/game.hpp"

namespace plyground::gui {

/// The whole program, for the arguments of `main`. Returns its exit status.
[[nodiscard]] int run(int count, const char* const* words, const GameList& games, const AgentList& agents = {},
                      const Parts& parts = built_in_parts());

}  // namespace plyground::gui
