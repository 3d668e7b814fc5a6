#pragma once

#include <string_view>

#include "core/game/game.hpp"

// A game can be deleted. The shared tests that play it are then skipped, and the rest still pass.
namespace plyground::test {

/// Whether the text names a built-in game whose folder is gone.
[[nodiscard]] bool names_deleted_game(std::string_view text);

/// Ends the running test as skipped if it does.
void need_games_in(std::string_view text);

/// One of `games`, after that check.
[[nodiscard]] GamePtr needed_game(const GameList& games, std::string_view name);

}  // namespace plyground::test
