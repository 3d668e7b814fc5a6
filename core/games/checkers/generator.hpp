#pragma once

#include <type_traits>

#include "core/games/checkers/board.hpp"

// Move generation, as templates for inner loops. moves.hpp has the same for a variant that is chosen at run time.

namespace plyground::checkers {

/// Calls `action` with the variant as a compile-time constant.
template <class Action>
decltype(auto) with_variant(Variant variant, const Action& action) {
    if (variant == Variant::kRussian) return action(std::integral_constant<Variant, Variant::kRussian>{});
    if (variant == Variant::kEnglish) return action(std::integral_constant<Variant, Variant::kEnglish>{});
    return action(std::integral_constant<Variant, Variant::kBrazilian>{});
}

/// A direction is what a step adds to a square: 4, 5, -4 or -5. The result may hold bits that are no squares.
template <int Direction>
[[nodiscard]] constexpr Bitboard step(Bitboard squares) {
    if constexpr (Direction > 0) {
        return squares << Direction;
    } else {
        return squares >> -Direction;
    }
}

/// `squares`, and all that they reach in one direction over `empty` ones.
template <int Direction>
[[nodiscard]] constexpr Bitboard slide(Bitboard squares, Bitboard empty) {
    squares |= empty & step<Direction>(squares);
    empty &= step<Direction>(empty);
    squares |= empty & step<2 * Direction>(squares);
    empty &= step<2 * Direction>(empty);
    return squares | (empty & step<4 * Direction>(squares));
}

/// The empty squares to which kings can go in one direction.
template <Variant V, int Direction>
[[nodiscard]] constexpr Bitboard king_reach(Bitboard kings, Bitboard empty) {
    const Bitboard next = step<Direction>(kings) & empty;
    return V == Variant::kEnglish ? next : slide<Direction>(next, empty);
}

template <Variant V>
[[nodiscard]] constexpr Bitboard king_targets(Bitboard kings, Bitboard empty) {
    return king_reach<V, 4>(kings, empty) | king_reach<V, 5>(kings, empty) | king_reach<V, -4>(kings, empty) |
           king_reach<V, -5>(kings, empty);
}

template <Side S>
inline constexpr int kForward = S == kWhite ? 1 : -1;

/// The squares from which a step in one direction meets one of `prey` with an empty square behind it.
template <int Direction>
[[nodiscard]] constexpr Bitboard jump_origins(Bitboard prey, Bitboard empty) {
    return step<-Direction>(prey & step<-Direction>(empty));
}

/// The squares from which a man of side S could capture.
template <Variant V, Side S>
[[nodiscard]] constexpr Bitboard man_jump_origins(Bitboard prey, Bitboard empty) {
    const Bitboard forwards = jump_origins<4 * kForward<S>>(prey, empty) | jump_origins<5 * kForward<S>>(prey, empty);
    if constexpr (V == Variant::kEnglish) return forwards;
    return forwards | jump_origins<-4 * kForward<S>>(prey, empty) | jump_origins<-5 * kForward<S>>(prey, empty);
}

/// The squares from which a king could capture.
template <Variant V>
[[nodiscard]] constexpr Bitboard king_jump_origins(Bitboard prey, Bitboard empty) {
    const auto along = [&]<int Direction>() {
        const Bitboard next = jump_origins<Direction>(prey, empty);
        return V == Variant::kEnglish ? next : next | step<-Direction>(slide<-Direction>(next & empty, empty));
    };
    return along.template operator()<4>() | along.template operator()<5>() | along.template operator()<-4>() |
           along.template operator()<-5>();
}

/// The pieces of side S that could capture if it were to move.
template <Variant V, Side S>
[[nodiscard]] constexpr Bitboard capturers(const Board& board) {
    const Bitboard prey = board.pieces[other(S)];
    const Bitboard able = board.pieces[S] & man_jump_origins<V, S>(prey, board.empty());
    const Bitboard kings = board.kings_of(S);
    return kings == 0 ? able : able | (kings & king_jump_origins<V>(prey, board.empty()));
}

template <Variant V>
[[nodiscard]] constexpr Bitboard capturers(const Board& board, Side side) {
    return side == kWhite ? capturers<V, kWhite>(board) : capturers<V, kBlack>(board);
}

/// Follows every path of one piece's capture. It calls `sink.land(square)` at each stop, `sink.back()` on taking that
/// stop back, and `sink.finish(move)` at the end of each path. Nearer stops come first.
template <Variant V, Side S, class Sink>
class CaptureWalk {
public:
    /// Requires a piece that can capture.
    static void run(const Board& board, Square from, Sink& sink) {
        CaptureWalk walk(board, from, sink);
        if (walk.was_king_) {
            walk.king_jumps(bit(from), walk.enemies_);
        } else {
            walk.man_jumps(bit(from), walk.enemies_);
        }
    }

private:
    // Taken pieces leave `prey` but never join `empty_`: they block until the move ends.
    CaptureWalk(const Board& board, Square from, Sink& sink)
        : enemies_(board.pieces[other(S)]),
          empty_(board.empty() | bit(from)),
          from_(from),
          was_king_((board.kings & bit(from)) != 0),
          sink_(sink) {}

    void man_jumps(Bitboard at, Bitboard prey) {
        man_jump<4 * kForward<S>>(at, prey);
        man_jump<5 * kForward<S>>(at, prey);
        if constexpr (V != Variant::kEnglish) {
            man_jump<-4 * kForward<S>>(at, prey);
            man_jump<-5 * kForward<S>>(at, prey);
        }
    }

    template <int Direction>
    void man_jump(Bitboard at, Bitboard prey) {
        const Bitboard stop = step<Direction>(step<Direction>(at) & prey) & empty_;
        if (stop == 0) return;
        prey ^= step<Direction>(at);
        const bool on_last_rank = (stop & kCrowningRank[S]) != 0;
        sink_.land(first_square(stop));
        if (V == Variant::kRussian && on_last_rank && (stop & king_jump_origins<V>(prey, empty_)) != 0) {
            king_jumps(stop, prey);
        } else if ((stop & man_jump_origins<V, S>(prey, empty_)) != 0) {
            man_jumps(stop, prey);
        } else {
            sink_.finish(Move(from_, first_square(stop), enemies_ ^ prey, on_last_rank));
        }
        sink_.back();
    }

    [[gnu::noinline]] void king_jumps(Bitboard at, Bitboard prey) {
        king_jump<4>(at, prey);
        king_jump<5>(at, prey);
        king_jump<-4>(at, prey);
        king_jump<-5>(at, prey);
    }

    template <int Direction>
    void king_jump(Bitboard at, Bitboard prey) {
        const Bitboard victim = step<Direction>(V == Variant::kEnglish ? at : slide<Direction>(at, empty_)) & prey;
        const Bitboard behind = king_reach<V, Direction>(victim, empty_);
        if (behind == 0) return;
        prey ^= victim;
        const Bitboard going_on = behind & king_jump_origins<V>(prey, empty_);
        for (Bitboard stops = going_on != 0 ? going_on : behind; stops != 0;) {
            const Square stop = Direction > 0 ? first_square(stops) : 63 - std::countl_zero(stops);
            stops ^= bit(stop);
            sink_.land(stop);
            if (going_on != 0) {
                king_jumps(bit(stop), prey);
            } else {
                sink_.finish(Move(from_, stop, enemies_ ^ prey, !was_king_));
            }
            sink_.back();
        }
    }

    Bitboard enemies_;
    Bitboard empty_;
    Square from_;
    bool was_king_;
    Sink& sink_;
};

/// The sink that lists each capture once, and in Brazilian only the longest.
template <Variant V>
struct CaptureLister {
    Moves& moves;

    static void land(Square /*stop*/) {}
    static void back() {}
    void finish(Move move) {
        if (V == Variant::kBrazilian && !moves.empty()) {
            const int excess = count(move.taken()) - count(moves.back().taken());
            if (excess < 0) return;
            if (excess > 0) moves.clear();
        }
        for (const Move listed : moves) {
            if (listed == move) return;
        }
        moves.push_back(move);
    }
};

/// `able` is capturers(), and `moves` is empty.
template <Variant V, Side S>
void list_captures(const Board& board, Bitboard able, Moves& moves) {
    CaptureLister<V> lister{moves};
    for (const Square from : Squares{able}) CaptureWalk<V, S, CaptureLister<V>>::run(board, from, lister);
}

/// Calls `visit` with each move that takes nothing. They are legal only if no capture is.
template <Variant V, Side S, class Visitor>
void visit_quiet_moves(const Board& board, const Visitor& visit) {
    const Bitboard empty = board.empty();
    const auto advance = [&]<int Direction>() {
        for (const Square to : Squares{step<Direction>(board.men_of(S)) & empty}) {
            visit(Move(to - Direction, to, 0, (bit(to) & kCrowningRank[S]) != 0));
        }
    };
    advance.template operator()<4 * kForward<S>>();
    advance.template operator()<5 * kForward<S>>();
    for (const Square from : Squares{board.kings_of(S)}) {
        for (const Square to : Squares{king_targets<V>(bit(from), empty)}) visit(Move(from, to, 0, false));
    }
}

template <Variant V, Side S>
[[nodiscard]] constexpr int count_quiet_moves(const Board& board) {
    const Bitboard empty = board.empty();
    const Bitboard men = board.men_of(S);
    const int by_men = count(step<4 * kForward<S>>(men) & empty) + count(step<5 * kForward<S>>(men) & empty);
    const Bitboard kings = board.kings_of(S);
    if (kings == 0) return by_men;
    // In one direction no two kings reach the same square, since one would block the other.
    return by_men + count(king_reach<V, 4>(kings, empty)) + count(king_reach<V, 5>(kings, empty)) +
           count(king_reach<V, -4>(kings, empty)) + count(king_reach<V, -5>(kings, empty));
}

template <Variant V, Side S>
void generate(const Board& board, Moves& moves) {
    if (const Bitboard able = capturers<V, S>(board); able != 0) {
        list_captures<V, S>(board, able, moves);
    } else {
        visit_quiet_moves<V, S>(board, [&](Move move) { moves.push_back(move); });
    }
}

}  // namespace plyground::checkers
