#include "core/games/pegs/game.hpp"

#include "core/adaptor/make_game.hpp"
#include "core/games/pegs/rules.hpp"

namespace plyground::pegs {

GamePtr make_game() { return plyground::make_game<Rules>(); }

}  // namespace plyground::pegs
