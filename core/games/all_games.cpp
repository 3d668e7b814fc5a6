#include "core/games/all_games.hpp"

#include "core/games/blackjack/game.hpp"
#include "core/games/checkers/game.hpp"
#include "core/games/durak/game.hpp"
#include "core/games/pegs/game.hpp"
#include "core/games/pyramid/game.hpp"

namespace plyground {

GameList all_games() {
    GameList games;
    games.add(pyramid::make_game());
    games.add(pegs::make_game());
    games.add(blackjack::make_game());
    games.add(checkers::make_checkers());
    games.add(durak::make_durak());
    return games;
}

}  // namespace plyground
