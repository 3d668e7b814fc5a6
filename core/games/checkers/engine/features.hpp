#pragma once

#include <algorithm>
#include <array>

#include "core/games/checkers/engine/score.hpp"
#include "core/games/checkers/generator.hpp"

// What the evaluation looks at. Every function here takes a board with White to move: see Board::as_white().
// A change to any of it needs the weights to be trained again.

namespace plyground::checkers {

enum class Part : std::uint8_t { kMaterial, kPatterns, kKings, kMobility, kTempo, kBalance };
inline constexpr std::array kPartNames{"material", "patterns", "kings", "mobility", "tempo", "balance"};

/// A feature has four weights, which are blended: for a full board, for an empty one, for when the side to move has a
/// king, and for when the other has.
inline constexpr std::size_t kStages = 4;
inline constexpr int kFullShare = 24;

/// How much each of the four weights counts, out of kFullShare.
[[nodiscard]] constexpr std::array<int, kStages> stage_shares(const Board& board) {
    const int pieces = std::min(count(board.occupied()), kFullShare);
    return {pieces, kFullShare - pieces, board.kings_of(kWhite) != 0 ? kFullShare : 0,
            board.kings_of(kBlack) != 0 ? kFullShare : 0};
}

/// The plain count of material, which the weights correct.
[[nodiscard]] constexpr Score material_count(Variant variant, const Board& board) {
    const Score crown = variant == Variant::kEnglish ? kMan / 3 : kMan;
    return kMan * (count(board.pieces[kWhite]) - count(board.pieces[kBlack])) +
           crown * (count(board.kings_of(kWhite)) - count(board.kings_of(kBlack)));
}

namespace features {

/// The lower left corners of the blocks of 4 by 4 squares, and of the bands of two ranks. Each has 8 dark squares.
inline constexpr std::array kBlockCorners{0, 1, 2, 5, 6, 9, 10, 11, 14, 15, 18, 19, 20};
inline constexpr std::array kBandCorners{0, 9, 18, 27};
inline constexpr int kPatternStates = 6561;

/// Reads bits 0 to 3 and 5 to 8 as the digits of a number in base 3.
inline constexpr auto kTernary = [] {
    std::array<std::int16_t, 512> numbers{};
    for (int bits = 0; bits < 512; ++bits) {
        for (const int place : {8, 7, 6, 5, 3, 2, 1, 0}) numbers[bits] = numbers[bits] * 3 + (bits >> place & 1);
    }
    return numbers;
}();

[[nodiscard]] constexpr int band_digits(Bitboard men) { return kTernary[men & 0x1ef]; }
[[nodiscard]] constexpr int block_digits(Bitboard men) { return kTernary[(men & 0x63) | (men >> 7 & 0x18c)]; }

template <class Test>
[[nodiscard]] consteval Bitboard squares_where(const Test& test) {
    Bitboard squares = 0;
    for (const Square square : Squares{kAllSquares}) squares |= test(square) ? bit(square) : 0;
    return squares;
}

[[nodiscard]] constexpr int rank_sum(Bitboard men) {
    constexpr Bitboard kOnes = squares_where([](Square square) { return (rank_of(square) & 1) != 0; });
    constexpr Bitboard kTwos = squares_where([](Square square) { return (rank_of(square) & 2) != 0; });
    constexpr Bitboard kFours = squares_where([](Square square) { return (rank_of(square) & 4) != 0; });
    return count(men & kOnes) + 2 * count(men & kTwos) + 4 * count(men & kFours);
}

/// How many more of the men are on the left half than on the right.
[[nodiscard]] constexpr int leaning(Bitboard men) {
    constexpr Bitboard kLeftHalf = squares_where([](Square square) { return file_of(square) < 4; });
    return count(men & kLeftHalf) - count(men & ~kLeftHalf);
}

/// The steps of side S's men after which no neighbour can jump them.
template <Side S>
[[nodiscard]] constexpr int safe_steps(const Board& board) {
    const Bitboard empty = board.empty();
    const Bitboard enemies = board.pieces[other(S)];
    const auto along = [&]<int Ahead, int Across>() {
        const Bitboard exposed = step<-Ahead>(enemies) | (step<Across>(enemies) & step<-Across>(empty)) |
                                 (step<-Across>(enemies) & step<Across>(empty));
        return count(step<Ahead>(board.men_of(S)) & empty & ~exposed);
    };
    return along.template operator()<4 * kForward<S>, 5>() + along.template operator()<5 * kForward<S>, 4>();
}

/// One of `size` states.
struct Digit {
    int value;
    int size;
};
[[nodiscard]] constexpr Digit up_to(int most, int number) { return {std::min(number, most), most + 1}; }
[[nodiscard]] constexpr Digit within(int most, int number) {
    return {std::clamp(number, -most, most) + most, 2 * most + 1};
}

/// Lays tables of weights end to end, and passes the chosen entry of each to a visitor.
template <class Visitor>
struct Cursor {
    const Visitor& visit;
    int start = 0;

    template <class... Digits>
    constexpr void pick(Part part, Digits... digits) {
        int entry = 0;
        ((entry = entry * digits.size + digits.value), ...);
        visit(part, start + entry);
        start += (digits.size * ...);
    }

    constexpr void pick_each(Part part, Bitboard squares) {
        for (const Square square : Squares{squares}) visit(part, start + square);
        start += kLastSquare + 1;
    }
};

}  // namespace features

/// Calls `visit(part, feature)` for each feature that the board has, and returns how many features there are.
template <Variant V, class Visitor>
constexpr int visit_features(const Board& board, const Visitor& visit) {
    using namespace features;
    Cursor<Visitor> cursor{visit};
    const Bitboard own = board.men_of(kWhite);
    const Bitboard enemy = board.men_of(kBlack);
#pragma GCC unroll 13
    for (const int corner : kBlockCorners) {
        cursor.pick(Part::kPatterns,
                    Digit{block_digits(own >> corner) + 2 * block_digits(enemy >> corner), kPatternStates});
    }
    for (const int corner : kBandCorners) {
        cursor.pick(Part::kPatterns,
                    Digit{band_digits(own >> corner) + 2 * band_digits(enemy >> corner), kPatternStates});
    }

    const Bitboard own_kings = board.kings_of(kWhite);
    const Bitboard enemy_kings = board.kings_of(kBlack);
    const Digit own_crowns = up_to(3, count(own_kings));
    const Digit enemy_crowns = up_to(3, count(enemy_kings));
    const int lead = count(board.pieces[kWhite]) - count(board.pieces[kBlack]);
    cursor.pick(Part::kMaterial, own_crowns, enemy_crowns, within(5, lead));
    cursor.pick(Part::kMaterial, own_crowns, enemy_crowns, up_to(12, count(own)), up_to(12, count(enemy)));

    const int tempo = rank_sum(own) - (7 * count(enemy) - rank_sum(enemy));
    const Digit threatened = up_to(2, count(capturers<V, kBlack>(board)));
    cursor.pick(Part::kTempo, within(2, lead), within(16, tempo));
    cursor.pick(Part::kBalance, within(5, leaning(own)), within(5, leaning(enemy)));
    cursor.pick(Part::kMobility, threatened, Digit{tempo & 1, 2}, up_to(7, safe_steps<kWhite>(board)),
                up_to(7, safe_steps<kBlack>(board)));

    cursor.pick_each(Part::kKings, own_kings);
    cursor.pick_each(Part::kKings, enemy_kings);
    if (board.kings != 0) {
        const auto holds_diagonal = [](Bitboard kings) { return up_to(1, count(kings & kLongDiagonal)); };
        const auto freedom = [&](Bitboard kings) { return up_to(12, count(king_targets<V>(kings, board.empty()))); };
        cursor.pick(Part::kKings, holds_diagonal(own_kings), holds_diagonal(enemy_kings),
                    up_to(5, count(board.pieces[kWhite])), up_to(5, count(board.pieces[kBlack])));
        cursor.pick(Part::kKings, threatened, freedom(own_kings), freedom(enemy_kings));
    }
    return cursor.start;
}

inline constexpr int kFeatureCount = visit_features<Variant::kRussian>({{1, 2}, 1}, [](Part, int) {});

}  // namespace plyground::checkers
