#include "core/games/all_games.hpp"

namespace plyground {

GameList all_games() {
    GameList games;
    return games;
}

}  // namespace plyground
