#pragma once

// Public: adding an agent of your own, and asking any agent for a move.

#include "core/agents/agent.hpp"       // IWYU pragma: export
#include "core/agents/agent_list.hpp"  // IWYU pragma: export
#include "core/agents/player.hpp"      // IWYU pragma: export
