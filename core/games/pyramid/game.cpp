#include "core/games/pyramid/game.hpp"

#include "core/adaptor/make_game.hpp"
#include "core/games/pyramid/solver.hpp"

namespace plyground::pyramid {

GamePtr make_game() { return plyground::make_game<Rules, Solver>(); }

}  // namespace plyground::pyramid
