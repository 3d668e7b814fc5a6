#include "core/games/durak/game.hpp"

#include "core/adaptor/make_game.hpp"
#include "core/games/durak/rules.hpp"

namespace plyground::durak {

GamePtr make_durak() { return make_game<Rules>(); }

}  // namespace plyground::durak
