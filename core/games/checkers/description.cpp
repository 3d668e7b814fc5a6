#include <cmath>
#include <utility>

#include "core/games/checkers/engine/evaluation.hpp"
#include "core/games/checkers/rules.hpp"

namespace plyground::checkers {
namespace {

Field side_field(std::string name, const Board& board, Side side) {
    return Field::group(std::move(name), {Field::of("count", count(board.pieces[side])),
                                          Field::spot_list("men", square_names(board.men_of(side))),
                                          Field::spot_list("kings", square_names(board.kings_of(side)))})
        .lighting(square_names(board.pieces[side]));
}

Field bitboard_field(std::string name, Bitboard squares) {
    return Field::of(std::move(name), Bits{squares, kLastSquare + 1}).lighting(square_names(squares));
}

Field counters_field(Variant variant, const State& state) {
    const int limit = ending_limit(ending_of(variant, state.board));
    return Field::group(
        "draw",
        {Field::of("repeats", state.repeats), Field::of("king_plies", state.counters.king_plies),
         Field::of("king_limit", king_move_limit(variant)), Field::of("ending_plies", state.counters.ending_plies),
         limit == 0 ? Field::null("ending_limit") : Field::of("ending_limit", limit),
         Field::of("diagonal_plies", state.counters.diagonal_plies).lighting(square_names(kLongDiagonal))});
}

/// In men, for White, so that a move doesn't turn every sign round.
Field evaluation_field(Variant variant, const Board& board) {
    const auto shown = [&](double men) { return std::round((board.to_move == kWhite ? men : -men) * 100) / 100 + 0.0; };
    const Weights& weights = Weights::built_in(variant);
    Field group = Field::group("evaluation");
    group.add(Field::of("total", shown(static_cast<double>(evaluate(variant, weights, board)) / kMan)));
    for (const auto& [name, men] : evaluation_parts(variant, weights, board)) group.add(Field::of(name, shown(men)));
    return group;
}

}  // namespace

Field Rules::fields(const State& state, Viewer /*viewer*/) const {
    const Board& board = state.board;
    Bitboard must_capture = 0;
    for (const Move move : legal_moves(*this, state)) {
        if (move.is_capture()) must_capture |= bit(move.from());
    }
    return Field::group(
        "",
        {Field::of("to_move", to_lower(side_name(board.to_move))).lighting(square_names(board.pieces[board.to_move])),
         side_field("white", board, kWhite), side_field("black", board, kBlack),
         Field::spot_list("must_capture", square_names(must_capture)), counters_field(variant_, state),
         evaluation_field(variant_, board),
         Field::group("raw",
                      {bitboard_field("white", board.pieces[kWhite]), bitboard_field("black", board.pieces[kBlack]),
                       bitboard_field("kings", board.kings), bitboard_field("empty", board.empty()),
                       Field::of("hash", Bits{board.hash()}).lighting(square_names(board.occupied()))})});
}

std::string Rules::diagram(const State& state, Viewer /*viewer*/) {
    const auto letter = [&board = state.board](Bitboard square) {
        if ((board.occupied() & square) == 0) return '.';
        const std::string_view letters = (board.kings & square) != 0 ? "WB" : "wb";
        return letters[(board.pieces[kWhite] & square) != 0 ? kWhite : kBlack];
    };
    std::string text;
    for (int rank = 7; rank >= 0; --rank) {
        text += {static_cast<char>('1' + rank), ' '};
        for (int file = 0; file < 7 + rank % 2; ++file) {
            text += {' ', is_dark(file, rank) ? letter(bit(square_at(file, rank))) : ' '};
        }
        text += '\n';
    }
    return text + "   a b c d e f g h\n";
}

}  // namespace plyground::checkers
