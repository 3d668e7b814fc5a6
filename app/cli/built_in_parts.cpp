#include "app/cli/run.hpp"

#define PLYGROUND_GAME(name)           \
    namespace plyground::name {        \
    void add_parts(cli::Parts& parts); \
    }
#include "app/games/game_list.inc"
#undef PLYGROUND_GAME

namespace plyground::cli {

Parts built_in_parts() {
    Parts parts;
#define PLYGROUND_GAME(name) plyground::name::add_parts(parts);
#include "app/games/game_list.inc"  // NOLINT(readability-duplicate-include)
#undef PLYGROUND_GAME
    return parts;
}

}  // namespace plyground::cli
