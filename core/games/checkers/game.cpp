#include "core/games/checkers/game.hpp"

#include "core/adaptor/make_game.hpp"
#include "core/games/checkers/rules.hpp"

namespace plyground::checkers {

GamePtr make_checkers() { return make_game<Rules>(); }

}  // namespace plyground::checkers
