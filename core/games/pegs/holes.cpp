#include "core/games/pegs/holes.hpp"

#include "core/game/text.hpp"

namespace plyground::pegs {

std::string hole_name(Hole hole) { return static_cast<char>('a' + column_of(hole)) + std::to_string(row_of(hole) + 1); }

std::optional<Hole> read_hole(std::string_view text) {
    const std::string typed = to_lower(trim(text));
    if (typed.size() < 2 || typed.size() > 3 || typed[1] < '1' || typed[1] > '9') return std::nullopt;
    const int column = typed[0] - 'a';
    const int row = static_cast<int>(parse_integer(std::string_view(typed).substr(1)).value_or(0)) - 1;
    return on_grid(column, row) ? std::optional(hole_at(column, row)) : std::nullopt;
}

std::vector<std::string> hole_names(HoleSet holes) {
    std::vector<std::string> names;
    for (const Hole hole : holes) names.push_back(hole_name(hole));
    return names;
}

}  // namespace plyground::pegs
