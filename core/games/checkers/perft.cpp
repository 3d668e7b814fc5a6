#include <span>
#include <utility>

#include "core/game/inlining.hpp"
#include "core/games/checkers/generator.hpp"
#include "core/games/checkers/moves.hpp"

namespace plyground::checkers {
namespace {

template <Variant V, Side S>
[[gnu::noinline]] PLYGROUND_FLATTEN std::uint64_t count_listed_captures(const Board& board, Bitboard able) {
    Moves moves;
    list_captures<V, S>(board, able, moves);
    return moves.size();
}

/// By direction: the two forwards, then the two backwards. Direction i is the reverse of direction i ^ 2.
using ByDirection = std::array<Bitboard, 4>;

template <Variant V, Side S, class Function>
ByDirection for_man_jumps(const Function& along) {
    constexpr bool kBackwardsToo = V != Variant::kEnglish;
    return {
        along.template operator()<4 * kForward<S>>(),
        along.template operator()<5 * kForward<S>>(),
        kBackwardsToo ? along.template operator()<-4 * kForward<S>>() : 0,
        kBackwardsToo ? along.template operator()<-5 * kForward<S>>() : 0
    };
}

Bitboard in_any(const ByDirection& squares) { return squares[0] | squares[1] | squares[2] | squares[3]; }

/// Where men on `from` land by one jump.
template <Variant V, Side S>
ByDirection landings(const Board& board, Bitboard from) {
    return for_man_jumps<V, S>([&]<int Direction>() {
        return step<Direction>(step<Direction>(from) & board.pieces[other(S)]) & board.empty();
    });
}

/// Counts the captures of men by bit operations if none takes three pieces or goes on as a king, and else by a list.
template <Variant V, Side S>
[[gnu::noinline]] PLYGROUND_FLATTEN std::uint64_t count_men_captures(const Board& board) {
    const Bitboard prey = board.pieces[other(S)];
    const Bitboard empty = board.empty();
    const ByDirection origins =
        for_man_jumps<V, S>([&]<int Direction>() { return jump_origins<Direction>(prey, empty); });
    const ByDirection first = landings<V, S>(board, board.pieces[S]);
    const ByDirection second = landings<V, S>(board, in_any(first));
    int singles = 0;
    int doubles = 0;
    Bitboard going_on = 0;
    for (std::size_t way = 0; way < first.size(); ++way) {
        singles += count(first[way] & ~in_any(origins));
        for (const std::size_t next : {way, way ^ 1, way ^ 3}) {
            doubles += count(first[way] & origins[next]);
            going_on |= second[way] & origins[next];
        }
    }
    if constexpr (V == Variant::kRussian) {
        // A man that its second jump crowns goes to the list untested, since its empty origin could open a line.
        going_on |= kCrowningRank[S] & (in_any(second) | (in_any(first) & king_jump_origins<V>(prey, empty)));
    }
    if (going_on != 0) return count_listed_captures<V, S>(board, in_any(origins) & board.pieces[S]);
    return V == Variant::kBrazilian && doubles > 0 ? doubles : singles + doubles;
}

template <Variant V, Side S>
PLYGROUND_FLATTEN std::uint64_t count_moves(const Board& board) {
    const Bitboard able = capturers<V, S>(board);
    if (able == 0) return count_quiet_moves<V, S>(board);
    return board.kings_of(S) == 0 ? count_men_captures<V, S>(board) : count_listed_captures<V, S>(board, able);
}

/// Adds up the moves of boards with White to move. It takes them in batches, since most have no king to move and no
/// jump that goes on, and those are counted by a loop that has no branch and runs on vector registers.
template <Variant V>
class LeafCounter {
public:
    void add(const Board& board) {
        white_[size_] = board.pieces[kWhite];
        black_[size_] = board.pieces[kBlack];
        kings_[size_] = board.kings;
        if (++size_ == kBatchSize) count_batch();
    }

    [[nodiscard]] std::uint64_t total() {
        count_batch();
        return total_;
    }

private:
    static constexpr std::size_t kBatchSize = 128;
    using Column = std::array<Bitboard, kBatchSize>;

    [[gnu::noinline]] PLYGROUND_FLATTEN void count_batch() {
        const std::size_t size = std::exchange(size_, 0);
        // A bit for each move, two directions to a word; and all ones for a board that needs a closer look.
        Column forwards;
        Column backwards;
        Column is_hard;
        for (std::size_t index = 0; index < size; ++index) {
            const Board men{{white_[index], black_[index]}};
            const ByDirection stops = landings<V, kWhite>(men, white_[index]);
            const Bitboard origins = man_jump_origins<V, kWhite>(black_[index], men.empty());
            const Bitboard may_go_on = V == Variant::kRussian ? origins | kCrowningRank[kWhite] : origins;
            const Bitboard free = men.empty() & -static_cast<Bitboard>(in_any(stops) == 0);
            const Bitboard to_left = stops[0] | (step<4>(white_[index]) & free);
            const Bitboard to_right = stops[1] | (step<5>(white_[index]) & free);
            is_hard[index] =
                -static_cast<Bitboard>(((in_any(stops) & may_go_on) | (white_[index] & kings_[index])) != 0);
            forwards[index] = (to_left >> 4 | to_right << 28) & ~is_hard[index];
            backwards[index] = (stops[2] | stops[3] << 32) & ~is_hard[index];
        }
        std::array<std::uint32_t, kBatchSize> hard;
        std::size_t hard_count = 0;
        std::uint64_t total = total_;
        for (std::size_t index = 0; index < size; ++index) {
            total += count(forwards[index]) + count(backwards[index]);
            hard[hard_count] = static_cast<std::uint32_t>(index);
            hard_count += is_hard[index] & 1;
        }
        for (const std::uint32_t index : std::span(hard).first(hard_count)) {
            total += count_moves<V, kWhite>({{white_[index], black_[index]}, kings_[index]});
        }
        total_ = total;
    }

    Column white_;
    Column black_;
    Column kings_;
    std::uint32_t size_ = 0;
    std::uint64_t total_ = 0;
};

/// Calls `visit` with each board that follows this one.
template <Variant V, Side S, class Visitor>
void visit_children(Board board, const Visitor& visit) {
    board.to_move = S;  // As a constant, it simplifies after().
    if (const Bitboard able = capturers<V, S>(board); able != 0) {
        Moves moves;
        list_captures<V, S>(board, able, moves);
        for (const Move move : moves) visit(board.after(move));
    } else {
        visit_quiet_moves<V, S>(board, [&](Move move) { visit(board.after(move)); });
    }
}

/// Passes on every board that is `plies` ahead. White is to move on those, so the number is odd when S is Black.
template <Variant V, Side S>
[[gnu::noinline]] PLYGROUND_FLATTEN void find_leaves(const Board& board, int plies, LeafCounter<V>& leaves) {
    if (S == kBlack && plies == 1) {
        visit_children<V, S>(board, [&](const Board& next) { leaves.add(next); });
    } else {
        visit_children<V, S>(board, [&](const Board& next) { find_leaves<V, other(S)>(next, plies - 1, leaves); });
    }
}

}  // namespace

std::uint64_t count_move_sequences(Variant variant, const Board& board, int depth) {
    if (depth <= 0) return 1;
    const int plies = depth - 1;
    const Board white = board.as_white();
    const Board black{{turned(white.pieces[kBlack]), turned(white.pieces[kWhite])}, turned(white.kings), kBlack};
    return with_variant(variant, [&](auto rules) {
        LeafCounter<rules()> leaves;
        if (plies == 0) {
            leaves.add(white);
        } else if (plies % 2 == 0) {
            find_leaves<rules(), kWhite>(white, plies, leaves);
        } else {
            find_leaves<rules(), kBlack>(black, plies, leaves);
        }
        return leaves.total();
    });
}

}  // namespace plyground::checkers
