// The built-in games that add to the front ends. Each defines NAME::add_parts() in its cli/ and in its gui/ folder.
PLYGROUND_GAME(pyramid)
PLYGROUND_GAME(pegs)
PLYGROUND_GAME(blackjack)
PLYGROUND_GAME(checkers)
PLYGROUND_GAME(durak)
