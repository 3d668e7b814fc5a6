#pragma once

#include <memory>

#include "core/game/analysis.hpp"
#include "core/games/checkers/engine/search.hpp"

// A search's result, in the terms that all games share.

namespace plyground::checkers {

/// Its summary is empty unless the position is solved.
[[nodiscard]] Analysis describe(const SearchTask& task, const SearchResult& result, const Meter& meter);

/// Carries the lines of proven wins and losses on through the tables, to the end of the game.
void finish_lines(const SearchTask& task, SearchResult& result);

/// The root's moves as the search left them, and below those whatever `table` still holds.
[[nodiscard]] std::shared_ptr<const SearchTree> make_search_tree(const SearchTask& task, SearchResult result,
                                                                 std::unique_ptr<HashTable> table);

}  // namespace plyground::checkers
