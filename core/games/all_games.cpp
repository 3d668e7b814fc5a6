#include "core/games/all_games.hpp"

#define PLYGROUND_GAME(name)    \
    namespace plyground::name { \
    GamePtr make_game();        \
    }
#include "core/games/game_list.inc"
#undef PLYGROUND_GAME

namespace plyground {

GameList all_games() {
    GameList games;
#define PLYGROUND_GAME(name) games.add(name::make_game());
#include "core/games/game_list.inc"  // NOLINT(readability-duplicate-include)
#undef PLYGROUND_GAME
    return games;
}

}  // namespace plyground
