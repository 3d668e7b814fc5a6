#include "core/games/checkers/rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/adaptor/typed_position.hpp"
#include "core/games/checkers/pdn/format.hpp"

namespace plyground::checkers {
namespace {

constexpr std::string_view kRulesPage =
    R"(Two sides play on the dark squares, twelve men each. Whoever has no move left, because all their pieces are taken or blocked, loses.

# Russian rules
- White moves first. A man steps one square diagonally forwards. A king slides any distance along a diagonal.
- A man captures a piece next to it, forwards or backwards, by jumping to the empty square behind. A king captures from any distance, and lands on any empty square behind the piece.
- Capturing is compulsory and goes on while it can, so a king must land where it can go on. Among several captures the choice is free.
- Taken pieces leave the board when the move ends. Until then they block, and none is jumped twice.
- A man that reaches the far rank becomes a king. In a capture it does so at once, and goes on as a king.

# Brazilian rules
As Russian, but the capture that takes the most pieces must be chosen, and a man is crowned only where its move ends.

# English rules
Black moves first. Men capture forwards only, kings step one square, and being crowned ends the move.

# Draws
A move here is a turn of each side. A game is drawn when the same position stands for the third time. An English game is also drawn after 40 moves of kings alone without a capture. Russian and Brazilian games are drawn after:
- 15 moves of kings alone without a capture;
- 15 moves of three or more kings against a lone king;
- 30 moves with 4 or 5 pieces, or 60 with 6 or 7, in which both sides have a king and nothing is captured or crowned;
- 5 moves in which a lone king stands alone on the long diagonal against three pieces, at least one of them a king;
- 5 moves of a king, two kings, or a king and a man against a lone king.

A side that is left with no move loses, even on the last turn of a count.)";

std::string draw_reason(Variant variant, const State& state) {
    const Draw draw = draw_of(variant, state);
    if (draw == Draw::kRepetition) return "the same position has stood three times";
    if (draw == Draw::kKingMoves) {
        return fmt::format("only kings have moved for {} moves, without a capture", king_move_limit(variant) / 2);
    }
    if (draw == Draw::kDiagonal) {
        return fmt::format("the lone king has held the long diagonal for {} moves", kDiagonalLimit / 2);
    }
    const Ending ending = ending_of(variant, state.board);
    const bool against_king = ending == Ending::kTwoAgainstKing || ending == Ending::kKingsAgainstKing;
    return fmt::format("{} for {} moves",
                       against_king ? "the lone king has held out" : "nothing was captured or crowned",
                       ending_limit(ending) / 2);
}

/// In men.
int material_lead(Variant variant, const Board& board, Side side) {
    const int crown_worth = variant == Variant::kEnglish ? 1 : 2;
    return count(board.pieces[side]) - count(board.pieces[other(side)]) +
           crown_worth * (count(board.kings_of(side)) - count(board.kings_of(other(side))));
}

Remarks assumed_in_position(const Position& position, std::string_view text) {
    ReadPosition read = scan_position(typed<Rules>(position).rules().variant(), text);
    if (read.side_unknown)
        read.remarks.push_back(fmt::format("{} is taken to be to move", side_name(read.state.board.to_move)));
    return read.remarks;
}

}  // namespace

GameInfo Rules::info() {
    return {.name = "checkers",
            .title = "Checkers",
            .summary = "Russian, English and Brazilian draughts on 64 squares",
            .rules = std::string(kRulesPage),
            .options = {OptionSpec::choice("variant", "russian", {"russian", "english", "brazilian"},
                                           "Which rules of moving, capturing and drawing apply"),
                        OptionSpec::flag("draw_rules", true,
                                         "A repetition or a count of moves ends the game by itself; turn it off to "
                                         "follow a game in which nobody claimed the draw")},
            .formats = {pdn::file_format()},
            .read_moves = pdn::read_moves,
            .position_remarks = assumed_in_position};
}

Rules::Rules(const Options& options)
    : variant_(variant_named(options.text("variant")).value()), has_draw_rules_(options.flag("draw_rules")) {}

double Rules::returns(const State& state, Seat seat) const {
    if (has_move(variant_, state.board)) return 0;
    return seat == state.board.to_move ? -1 : 1;
}

std::string Rules::outcome(const State& state) const {
    if (has_move(variant_, state.board)) return fmt::format("Draw: {}.", draw_reason(variant_, state));
    const Side loser = state.board.to_move;
    return fmt::format("{} wins: {} has no {} left.", side_name(other(loser)), side_name(loser),
                       state.board.pieces[loser] == 0 ? "pieces" : "move");
}

Move Rules::greedy(const State& state) const {
    const Side side = state.board.to_move;
    const auto merit = [&](Move move) {
        constexpr int kWon = 1000;
        const Board next = state.board.after(move);
        Moves replies;
        generate_moves(variant_, next, replies);
        int lead = kWon;
        for (const Move reply : replies) {
            lead = std::min(lead, material_lead(variant_, reply.is_capture() ? next.after(reply) : next, side));
        }
        const bool by_king = (state.board.kings & bit(move.from())) != 0;
        const int advance = side == kWhite ? rank_of(move.to()) : 7 - rank_of(move.to());
        return std::pair(lead, by_king ? 0 : advance);
    };
    return std::ranges::max(legal_moves(*this, state), {}, merit);
}

}  // namespace plyground::checkers
