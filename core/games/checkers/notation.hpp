#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/games/checkers/moves.hpp"
#include "core/games/checkers/state.hpp"

// Squares, moves and positions as text. The readers throw InputError.

namespace plyground::checkers {

/// `russian`, `english` or `brazilian`.
[[nodiscard]] std::string_view variant_name(Variant variant);
/// `White` or `Black`.
[[nodiscard]] std::string_view side_name(Side side);

/// `d4`.
[[nodiscard]] std::string square_name(Square square);
[[nodiscard]] std::vector<std::string> square_names(Bitboard squares);
/// From 1 at b8 to 32 at g1.
[[nodiscard]] int square_number(Square square);
/// Reads a name or a number, in text that has been through plain_spelling().
[[nodiscard]] Square parse_square(std::string_view text);

/// Text in lower case and without spaces, with `×` as `x` and Cyrillic letters as the Latin ones that they look like.
[[nodiscard]] std::string plain_spelling(std::string_view text);

/// `c3-d4`, or a capture with every stop: `c3:e5:g7`.
[[nodiscard]] std::string write_move(Variant variant, const Board& board, Move move);

/// As PDN has it in the variant: `c3:g7`, `c3xg7` or `22x8`, with every stop only where the ends name two moves.
[[nodiscard]] std::string write_pdn_move(Variant variant, const Board& board, Move move);

/// Reads a move as people type it and as books and PDN files have it.
[[nodiscard]] Move read_move(Variant variant, const Board& board, std::string_view text);

/// A FEN with algebraic squares, then the counters that aren't zero: `W:WKa1,c3:BKh6 king_plies=4 ending_plies=4`.
[[nodiscard]] std::string write_position(const State& state);

/// The value of a PDN FEN tag: no counters, and numbers for squares in English.
[[nodiscard]] std::string write_pdn_fen(Variant variant, const Board& board);

[[nodiscard]] State read_position(Variant variant, std::string_view text);

}  // namespace plyground::checkers
