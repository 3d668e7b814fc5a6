#pragma once

// Public: the whole window, with games, agents, boards and panels of your own. Link Plyground::gui.
// docs/extending.md lists the members that are promised.

#include <imgui.h>  // IWYU pragma: export

#include <plyground/agent.hpp>  // IWYU pragma: export
#include <plyground/game.hpp>   // IWYU pragma: export

#include "app/gui/platform/run.hpp"  // IWYU pragma: export
