#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "core/games/checkers/pdn/game_type.hpp"
#include "core/games/checkers/pdn/lexer.hpp"

// Which move the words of a game mean. Each function takes the game's tokens from that move on.

namespace plyground::checkers::pdn {

struct WrittenMove {
    Move move;
    /// Of its last word. A capture may be written one jump a word.
    std::size_t last = 0;
    /// Its text fits several moves, and only this one fits the rest of the line.
    bool settled_later = false;
};

/// Throws InputError with the bare reason.
[[nodiscard]] WrittenMove read_written_move(const GameType& type, const Board& board, std::span<const Token> tokens);

/// Whose piece the word moves, where that is clear.
[[nodiscard]] std::optional<Side> side_moved(const GameType& type, const Board& board, const Token& word);

/// The board after a word that is no move, but puts a man of the side to move on an empty square.
[[nodiscard]] std::optional<Board> after_flight(const GameType& type, const Board& board, const Token& word);

}  // namespace plyground::checkers::pdn
