#include "core/games/pegs/pagoda.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/game/rng.hpp"

namespace plyground::pegs {
namespace {

/// Each finish may fall to a different function, which prunes far more, but more finishes are too slow to try singly.
constexpr std::size_t kMostSeparateFinishes = 6;

/// Asks how often each jump must be made to turn the pegs into a finish, if jumps could be split and made in any order.
/// That is one equation for each hole, and one that shares the last peg among the finishes. Where they have no
/// solution, the prices left by the first phase of the simplex method are a pagoda function (Farkas's lemma).
class JumpEquations {
public:
    JumpEquations(const Puzzle& puzzle, Code pegs, std::span<const int> finishes)
        : rows_(puzzle.size() + 1),
          unknowns_(static_cast<int>(puzzle.jumps().size() + finishes.size())),
          width_(unknowns_ + rows_ + 1),
          cells_(static_cast<std::size_t>(rows_ + 1) * width_) {
        int column = 0;
        for (const Puzzle::Jump jump : puzzle.jumps()) {
            cell(jump.from, column) = cell(jump.over, column) = 1;
            cell(jump.to, column++) = -1;
        }
        for (const int finish : finishes) {
            cell(finish, column) = cell(rows_ - 1, column) = 1;
            ++column;
        }
        Rng jitter;
        for (int row = 0; row < rows_; ++row) {
            const bool has_peg = row == rows_ - 1 || ((pegs >> row) & 1) != 0;
            // Ties between rows would stall the method.
            cell(row, width_ - 1) = (has_peg ? 1 : 0) + (kJitter * jitter.unit());
            for (column = 0; column < width_; ++column) cell(rows_, column) -= cell(row, column);
            cell(row, unknowns_ + row) = 1;
        }
    }

    /// A weight for each hole; nothing if the equations can be solved, or if the method takes too long.
    std::optional<std::vector<double>> refutation() {
        constexpr int kPivotsPerRow = 6;
        for (int pivots = 0; pivots < kPivotsPerRow * rows_ && -cell(rows_, width_ - 1) > kSolved; ++pivots) {
            const double* const costs = &cell(rows_, 0);
            const int column = static_cast<int>(std::min_element(costs, costs + width_ - 1) - costs);
            if (costs[column] > -kZero) {
                std::vector<double> weights(costs + unknowns_, costs + unknowns_ + rows_ - 1);
                for (double& weight : weights) weight -= 1;
                return weights;
            }
            const std::optional<int> row = tightest_row(column);
            if (!row) break;
            pivot(*row, column);
        }
        return std::nullopt;
    }

private:
    static constexpr double kZero = 1e-9;
    static constexpr double kJitter = 1e-6;
    static constexpr double kSolved = 1e-3;

    double& cell(int row, int column) { return cells_[(static_cast<std::size_t>(row) * width_) + column]; }

    std::optional<int> tightest_row(int column) {
        std::optional<int> tightest;
        double least = std::numeric_limits<double>::infinity();
        for (int row = 0; row < rows_; ++row) {
            if (cell(row, column) > kZero && cell(row, width_ - 1) < least * cell(row, column)) {
                least = cell(row, width_ - 1) / cell(row, column);
                tightest = row;
            }
        }
        return tightest;
    }

    void pivot(int pivot_row, int pivot_column) {
        double* const source = &cell(pivot_row, 0);
        const double scale = 1 / source[pivot_column];
        for (int column = 0; column < width_; ++column) source[column] *= scale;
        for (int row = 0; row <= rows_; ++row) {
            double* const target = &cell(row, 0);
            const double factor = target[pivot_column];
            if (row == pivot_row || std::abs(factor) < kZero) continue;
            for (int column = 0; column < width_; ++column) target[column] -= factor * source[column];
        }
    }

    int rows_;
    int unknowns_;
    int width_;
    /// The tableau, with the costs in its last row and the right-hand sides in its last column.
    std::vector<double> cells_;
};

/// The weights times `scale`, rounded, if that is a pagoda function.
std::optional<Pagoda> rounded_pagoda(const Puzzle& puzzle, const std::vector<double>& weights, int scale) {
    Pagoda pagoda;
    for (const double weight : weights) {
        if (!(std::abs(weight * scale) <= kHeaviestWeight)) return std::nullopt;
        pagoda.weights.push_back(static_cast<int>(std::lround(weight * scale)));
    }
    const bool valid = std::ranges::all_of(puzzle.jumps(), [&](Puzzle::Jump jump) { return pagoda.cost(jump) >= 0; });
    return valid ? std::optional(std::move(pagoda)) : std::nullopt;
}

}  // namespace

int Pagoda::total(Code pegs) const {
    int sum = 0;
    for (; pegs != 0; pegs &= pegs - 1) sum += weights[lowest_bit(pegs)];
    return sum;
}

int Pagoda::least_weight(std::span<const int> holes) const {
    return weights[std::ranges::min(holes, {}, [&](int hole) { return weights[hole]; })];
}

std::optional<Pagoda> find_pagoda(const Puzzle& puzzle, Code pegs, std::span<const int> finishes) {
    const std::optional<std::vector<double>> weights = JumpEquations(puzzle, pegs, finishes).refutation();
    for (int scale = 1; weights && scale <= kHeaviestWeight; ++scale) {
        std::optional<Pagoda> pagoda = rounded_pagoda(puzzle, *weights, scale);
        if (pagoda && pagoda->total(pegs) < pagoda->least_weight(finishes)) return pagoda;
    }
    return std::nullopt;
}

bool lost_by_pagoda(const Puzzle& puzzle, Code code) {
    return std::ranges::all_of(finish_groups(puzzle), [&](const std::vector<int>& finishes) {
        return find_pagoda(puzzle, puzzle.pegs(code), finishes).has_value();
    });
}

std::vector<std::vector<int>> finish_groups(const Puzzle& puzzle) {
    if (puzzle.finishes().size() > kMostSeparateFinishes) return {puzzle.finishes()};
    std::vector<std::vector<int>> groups;
    for (const int finish : puzzle.finishes()) groups.push_back({finish});
    return groups;
}

}  // namespace plyground::pegs
