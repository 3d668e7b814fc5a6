// The built-in games, in the order in which they are shown. Each defines NAME::make_game().
PLYGROUND_GAME(pyramid)
PLYGROUND_GAME(pegs)
PLYGROUND_GAME(blackjack)
PLYGROUND_GAME(checkers)
PLYGROUND_GAME(durak)
