#include "core/games/checkers/moves.hpp"

#ifdef __BMI2__
#include <immintrin.h>
#endif

#include "core/games/checkers/generator.hpp"

namespace plyground::checkers {
namespace {

struct PathCollector {
    Move wanted;
    Path path;
    std::vector<Path> found;

    void land(Square stop) { path.push_back(stop); }
    void back() { path.pop_back(); }
    void finish(Move move) {
        if (move == wanted) found.push_back(path);
    }
};

/// Counting from 0.
Square nth_square(Bitboard squares, int nth) {
#ifdef __BMI2__
    return first_square(_pdep_u64(bit(nth), squares));
#else
    for (; nth > 0; --nth) squares &= squares - 1;
    return first_square(squares);
#endif
}

template <Variant V, Side S>
std::optional<Move> pick_move(const Board& board, Rng& rng) {
    if (const Bitboard able = capturers<V, S>(board); able != 0) {
        Moves moves;
        list_captures<V, S>(board, able, moves);
        return moves[rng.below(moves.size())];
    }
    const int choices = count_quiet_moves<V, S>(board);
    if (choices == 0) return std::nullopt;
    auto nth = static_cast<int>(rng.below(choices));
    const Bitboard by_four = step<4 * kForward<S>>(board.men_of(S)) & board.empty();
    const Bitboard by_five = step<5 * kForward<S>>(board.men_of(S)) & board.empty();
    if (nth < count(by_four) + count(by_five)) {
        // A mask, since no processor can predict this choice.
        const int second = -static_cast<int>(nth >= count(by_four));
        const Square to = nth_square(by_four ^ ((by_four ^ by_five) & second), nth - (count(by_four) & second));
        return Move(to - (4 - second) * kForward<S>, to, 0, (bit(to) & kCrowningRank[S]) != 0);
    }
    nth -= count(by_four) + count(by_five);
    for (const Square from : Squares{board.kings_of(S)}) {
        const Bitboard targets = king_targets<V>(bit(from), board.empty());
        if (nth < count(targets)) return Move(from, nth_square(targets, nth), 0, false);
        nth -= count(targets);
    }
    return std::nullopt;
}

}  // namespace

std::optional<Move> random_move(Variant variant, const Board& board, Rng& rng) {
    return with_variant(variant, [&](auto rules) {
        return board.to_move == kWhite ? pick_move<rules(), kWhite>(board, rng)
                                       : pick_move<rules(), kBlack>(board, rng);
    });
}

void generate_moves(Variant variant, const Board& board, Moves& moves) {
    with_variant(variant, [&](auto rules) {
        board.to_move == kWhite ? generate<rules(), kWhite>(board, moves) : generate<rules(), kBlack>(board, moves);
    });
}

bool has_move(Variant variant, const Board& board) {
    const Bitboard own = board.pieces[board.to_move];
    const Bitboard going_up = board.to_move == kWhite ? own : own & board.kings;
    const Bitboard going_down = board.to_move == kBlack ? own : own & board.kings;
    const Bitboard next = step<4>(going_up) | step<5>(going_up) | step<-4>(going_down) | step<-5>(going_down);
    return (next & board.empty()) != 0 || can_capture(variant, board, board.to_move);
}

bool can_capture(Variant variant, const Board& board, Side side) {
    return with_variant(variant, [&](auto rules) { return capturers<rules()>(board, side) != 0; });
}

std::vector<Path> paths_of(Variant variant, const Board& board, Move move) {
    if (!move.is_capture()) return {Path{move.from(), move.to()}};
    PathCollector collector{move, {move.from()}};
    with_variant(variant, [&](auto rules) {
        board.to_move == kWhite ? CaptureWalk<rules(), kWhite, PathCollector>::run(board, move.from(), collector)
                                : CaptureWalk<rules(), kBlack, PathCollector>::run(board, move.from(), collector);
    });
    return collector.found;
}

}  // namespace plyground::checkers
