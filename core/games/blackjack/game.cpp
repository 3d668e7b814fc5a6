#include "core/games/blackjack/game.hpp"

#include "core/adaptor/make_game.hpp"
#include "core/games/blackjack/solver.hpp"

namespace plyground::blackjack {

GamePtr make_game() { return plyground::make_game<Rules, Solver>(); }

}  // namespace plyground::blackjack
