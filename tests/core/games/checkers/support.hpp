#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>

#include "core/games/checkers/game.hpp"
#include "core/games/checkers/rules.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/refusal.hpp"

namespace plyground::checkers {

inline constexpr std::array kEveryVariant{Variant::kRussian, Variant::kEnglish, Variant::kBrazilian};

/// Its endgame tables are made once, and cached in the build folder.
inline const Game& shared_game() {
    static const GamePtr kGame = make_checkers(test::build_path("tests/cache/tables"));
    return *kGame;
}

inline PositionPtr position_of(std::string_view text, Variant variant = Variant::kRussian) {
    return shared_game().parse({{"variant", std::string(variant_name(variant))}}, text);
}

/// So many pieces on random squares, at least one of each side, and each a king with this chance.
inline Board random_board(Rng& rng, int pieces, double king_share) {
    Board board{.to_move = static_cast<Side>(rng.below(2))};
    for (int placed = 0; placed < pieces;) {
        const Bitboard square = bit(static_cast<Square>(rng.below(kLastSquare + 1))) & board.empty();
        if (square == 0) continue;
        const std::size_t side = placed < 2 ? placed : rng.below(2);
        board.pieces[side] |= square;
        if (rng.unit() < king_share || (square & kCrowningRank[side]) != 0) board.kings |= square;
        ++placed;
    }
    return board;
}

}  // namespace plyground::checkers
