#include "core/games/durak/game.hpp"

#include "core/adaptor/make_game.hpp"
#include "core/games/durak/solver.hpp"

namespace plyground::durak {

GamePtr make_game() { return plyground::make_game<Rules, Solver>(); }

}  // namespace plyground::durak
