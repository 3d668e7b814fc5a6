#include <fmt/core.h>

#include "core/games/pegs/rules.hpp"

namespace plyground::pegs {
namespace {

Field hole_field(std::string name, std::optional<Hole> hole) {
    if (!hole) return Field::null(std::move(name));
    return Field::of(std::move(name), hole_name(*hole)).lighting({hole_name(*hole)});
}

Field counted_holes(std::string name, HoleSet holes) {
    return Field::group(std::move(name),
                        {Field::of("count", holes.size()), Field::spot_list("holes", hole_names(holes))})
        .lighting(hole_names(holes));
}

/// The grid's 121 bits as two words.
Field mask_field(std::string name, HoleSet holes) {
    const HoleSet low = holes & HoleSet(~std::uint64_t{0});
    const Bits low_bits{static_cast<std::uint64_t>(holes.bits())};
    const Bits high_bits{static_cast<std::uint64_t>(holes.bits() >> 64), kGridSize - 64};
    return Field::group(std::move(name), {Field::of("low", low_bits).lighting(hole_names(low)),
                                          Field::of("high", high_bits).lighting(hole_names(holes - low))})
        .lighting(hole_names(holes));
}

Field board_field(const State& state) {
    Field rows = Field::list("rows");
    for (int row = 0; row < state.rows; ++row) {
        const HoleSet whole_row(((Bits128{1} << kSide) - 1) << hole_at(0, row));
        rows.add(Field::of("", row_text(state, row)).lighting(hole_names(state.holes & whole_row)));
    }
    return Field::group("board", {Field::of("width", state.columns), Field::of("height", state.rows), std::move(rows)});
}

}  // namespace

std::uint64_t state_hash(const State& state) {
    std::uint64_t hash = derive_seed(state.marked.value_or(kGridSize), std::uint64_t{state.marked_jumped});
    for (const HoleSet set : {state.holes, state.pegs}) {
        hash = derive_seed(hash, static_cast<std::uint64_t>(set.bits()));
        hash = derive_seed(hash, static_cast<std::uint64_t>(set.bits() >> 64));
    }
    return hash;
}

Field Rules::fields(const State& state, Viewer /*viewer*/) const {
    HoleSet movable;
    for (const Move move : legal_moves(*this, state)) movable.insert(move.from);
    Field raw = Field::group("raw", {mask_field("holes", state.holes), mask_field("pegs", state.pegs),
                                     Field::of("hash", Bits{state_hash(state)})});
    return Field::group(
        "", {board_field(state), counted_holes("pegs", state.pegs), counted_holes("empty", state.holes - state.pegs),
             counted_holes("movable", movable), hole_field("finish", finish_), hole_field("marked", state.marked),
             Field::of("marked_jumped", state.marked_jumped), std::move(raw)});
}

std::string Rules::diagram(const State& state, Viewer /*viewer*/) const {
    // The triangle's columns slant, so their letters go below the bottom row, where each has a hole.
    std::string letters = "  ";
    for (int column = 0; column < state.columns; ++column) letters += {' ', static_cast<char>('a' + column)};
    std::string text = triangle_ ? "" : letters + '\n';
    for (int row = 0; row < state.rows; ++row) {
        text += fmt::format("{:>2}", row + 1);
        text.append(triangle_ ? state.rows - 1 - row : 0, ' ');
        for (const char place : row_text(state, row)) text += {' ', place == '_' ? ' ' : place};
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return triangle_ ? text + letters + '\n' : text;
}

std::string Rules::outcome(const State& state) const {
    if (state.pegs.size() > 1) return fmt::format("Lost: {} pegs are left, and none can jump.", state.pegs.size());
    const std::string last = hole_name(*state.pegs.begin());
    if (won(state)) return fmt::format("Won: the last peg stands on {}.", last);
    if (state.marked_jumped) return "Lost: the last peg is not the marked one.";
    return fmt::format("Lost: the last peg stands on {}, not on {}.", last, hole_name(finish_.value()));
}

}  // namespace plyground::pegs
