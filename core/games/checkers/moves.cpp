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

template <Variant V, Side S>
[[gnu::noinline]] std::uint64_t count_listed_captures(const Board& board, Bitboard able) {
    Moves moves;
    list_captures<V, S>(board, able, moves);
    return moves.size();
}

/// Most positions have no king to move and no jump that goes on, and those are counted without a list.
template <Variant V, Side S>
std::uint64_t count_moves(const Board& board) {
    const Bitboard prey = board.pieces[other(S)];
    const Bitboard empty = board.empty();
    if (board.kings_of(S) != 0) {
        const Bitboard able = capturers<V, S>(board);
        return able != 0 ? count_listed_captures<V, S>(board, able) : count_quiet_moves<V, S>(board);
    }
    const Bitboard origins = man_jump_origins<V, S>(prey, empty);
    Bitboard stops = 0;
    int jumps = 0;
    const auto jump = [&]<int Direction>() {
        const Bitboard landed = step<Direction>(step<Direction>(board.pieces[S]) & prey) & empty;
        stops |= landed;
        jumps += count(landed);
    };
    jump.template operator()<4 * kForward<S>>();
    jump.template operator()<5 * kForward<S>>();
    if constexpr (V != Variant::kEnglish) {
        jump.template operator()<-4 * kForward<S>>();
        jump.template operator()<-5 * kForward<S>>();
    }
    const Bitboard may_go_on = V == Variant::kRussian ? origins | kCrowningRank[S] : origins;
    if ((stops & may_go_on) != 0) return count_listed_captures<V, S>(board, origins & board.pieces[S]);
    const int steps = count_quiet_moves<V, S>(board);
    return jumps + (steps & -static_cast<int>(jumps == 0));
}

/// The sum of `below` over the boards that follow this one.
template <Variant V, Side S, class Counter>
std::uint64_t sum_over_children(Board board, const Counter& below) {
    board.to_move = S;  // As a constant, it simplifies after().
    std::uint64_t sum = 0;
    if (const Bitboard able = capturers<V, S>(board); able != 0) {
        Moves moves;
        list_captures<V, S>(board, able, moves);
        for (const Move move : moves) sum += below(board.after(move));
    } else {
        visit_quiet_moves<V, S>(board, [&](Move move) { sum += below(board.after(move)); });
    }
    return sum;
}

template <Variant V, Side S>
[[gnu::flatten, gnu::noinline]] std::uint64_t count_two_plies(const Board& board) {
    return sum_over_children<V, S>(board, [](const Board& next) { return count_moves<V, other(S)>(next); });
}

template <Variant V, Side S>
[[gnu::noinline]] std::uint64_t count_plies(const Board& board, int depth) {
    if (depth == 1) return count_moves<V, S>(board);
    if (depth == 2) return count_two_plies<V, S>(board);
    return sum_over_children<V, S>(board,
                                   [depth](const Board& next) { return count_plies<V, other(S)>(next, depth - 1); });
}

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

std::uint64_t count_move_sequences(Variant variant, const Board& board, int depth) {
    if (depth <= 0) return 1;
    return with_variant(variant, [&](auto rules) { return count_plies<rules(), kWhite>(board.as_white(), depth); });
}

}  // namespace plyground::checkers
