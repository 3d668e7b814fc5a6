#pragma once

// Public: the whole command line, with games, agents and commands of your own. Link Plyground::cli.

#include <plyground/agent.hpp>  // IWYU pragma: export
#include <plyground/game.hpp>   // IWYU pragma: export

#include "app/cli/run.hpp"  // IWYU pragma: export
