#include "core/games/pegs/game.hpp"

#include "core/adaptor/make_game.hpp"
#include "core/games/pegs/solver.hpp"

namespace plyground::pegs {

GamePtr make_game() { return plyground::make_game<Rules, Solver>(); }

}  // namespace plyground::pegs
