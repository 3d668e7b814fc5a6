#include "tests/support/games.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "tests/support/paths.hpp"

namespace plyground::test {

bool names_deleted_game(std::string_view text) {
    return std::ranges::any_of(std::array{"pyramid", "pegs", "blackjack", "checkers", "durak"}, [&](const char* game) {
        return text.find(game) != std::string_view::npos && !std::filesystem::exists(source_path("core/games") / game);
    });
}

void need_games_in(std::string_view text) {
    if (!names_deleted_game(text)) return;
    [] { GTEST_SKIP() << "It plays a game that has been deleted"; }();
    // GoogleTest takes this for a result that has been reported already.
    throw testing::AssertionException({testing::TestPartResult::kSkip, nullptr, -1, ""});
}

GamePtr needed_game(const GameList& games, std::string_view name) {
    need_games_in(name);
    return games.find(name).shared_from_this();
}

}  // namespace plyground::test
