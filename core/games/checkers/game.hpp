#pragma once

#include <string>

#include "core/game/game.hpp"

namespace plyground::checkers {

/// Its endgame tables are cached in the user's cache folder.
[[nodiscard]] GamePtr make_game();
/// Its endgame tables are cached in `table_folder`, or nowhere if that is empty.
[[nodiscard]] GamePtr make_checkers(const std::string& table_folder);

}  // namespace plyground::checkers
