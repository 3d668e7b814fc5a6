#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/game/budget.hpp"
#include "core/games/pegs/pagoda.hpp"

namespace plyground::pegs {

/// The pagoda functions that a search has learnt, laid side by side so that vector instructions try many at once.
/// It is for positions of two pegs or more.
class PagodaPool {
public:
    /// Requires that the puzzle has a finish. A lesson is one attempt to find a function; the limit is for each layer.
    explicit PagodaPool(const Puzzle& puzzle, std::size_t most_lessons = kCapacity);

    [[nodiscard]] bool empty() const { return pagodas_.empty(); }

    /// Fits the pool to a search's layer, judging by a sample: it drops the functions that no longer refute any of it,
    /// and looks for new ones against what passes. The effort grows with the layer.
    template <class Word>
    void adapt(std::span<const Word> layer, Meter& meter) {
        const std::size_t lessons = lessons_for(layer.size());
        std::vector<Code> sample(std::min(lessons * kSamplePerLesson, layer.size()));
        for (std::size_t index = 0; index < sample.size(); ++index) {
            sample[index] = puzzle_.pegs(layer[index * layer.size() / sample.size()]);
        }
        if (lessons > 0) adapt_to(sample, lessons, meter);
    }

    /// Whether every finish is ruled out.
    template <class Word>
    [[nodiscard]] bool refutes(Word code) const {
        unsigned open = (1U << goals_.size()) - 1;
        for (const Block& block : blocks_) {
            const Lanes totals = block.weigh(code);
            for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
                open &= ~(unsigned{totals.any_below(block.least_weights[goal])} << goal);
            }
            if (open == 0) return true;
        }
        return false;
    }

private:
    static constexpr int kLanes = 64;
    static constexpr std::size_t kCapacity = 4 * kLanes;
    static constexpr std::size_t kSamplePerLesson = 12;
    static constexpr unsigned kNibbleValues = 16;

    /// A number for each function of a block. Unused lanes hold zeros, which refute nothing.
    struct Lanes {
        // Spelt out, since the compiler doesn't find the vector instructions in plain loops here.
        static constexpr int kPerVector = 16;
        using Vector [[gnu::vector_size(2 * kPerVector)]] = std::int16_t;

        Vector vectors[kLanes / kPerVector];

        [[nodiscard]] int operator[](std::size_t lane) const { return vectors[lane / kPerVector][lane % kPerVector]; }
        void set(std::size_t lane, int value) {
            vectors[lane / kPerVector][lane % kPerVector] = static_cast<std::int16_t>(value);
        }
        void operator+=(const Lanes& other) {
            for (std::size_t index = 0; index < std::size(vectors); ++index) vectors[index] += other.vectors[index];
        }
        [[nodiscard]] bool any_below(const Lanes& limits) const {
            Vector below{};
            for (std::size_t index = 0; index < std::size(vectors); ++index)
                below |= vectors[index] < limits.vectors[index];
            const auto words = std::bit_cast<std::array<std::uint64_t, 4>>(below);
            return (words[0] | words[1] | words[2] | words[3]) != 0;
        }
    };

    struct Block {
        /// For each four holes, the total of each set of them.
        std::vector<std::array<Lanes, kNibbleValues>> nibble_weights;
        /// By goal.
        std::vector<Lanes> least_weights;

        template <class Word>
        [[nodiscard]] Lanes weigh(Word code) const {
            Lanes totals{};
            for (const auto& by_value : nibble_weights) {
                totals += by_value[code % kNibbleValues];
                code /= kNibbleValues;
            }
            return totals;
        }
    };

    /// A sampled position, with a goal that nothing has ruled out for it yet.
    struct Hope {
        Code pegs;
        std::size_t goal;
    };

    [[nodiscard]] std::size_t lessons_for(std::size_t positions) const;
    void adapt_to(std::span<const Code> sample, std::size_t lessons, Meter& meter);
    [[nodiscard]] std::vector<Hope> drop_idle_functions(std::span<const Code> sample);
    /// The index of the first function that rules the goal out, or else the number of functions.
    [[nodiscard]] std::size_t first_to_refute(const Hope& hope) const;
    void add_if_useful(Pagoda pagoda, std::vector<Hope>& hopes);
    void add(Pagoda pagoda);

    const Puzzle& puzzle_;
    std::size_t most_lessons_;
    /// What one call of find_pagoda() costs, in positions that a search could have expanded instead.
    std::size_t price_;
    /// Groups of finishes that are ruled out together.
    std::vector<std::vector<int>> goals_;
    std::vector<Pagoda> pagodas_;
    std::vector<Block> blocks_;
};

}  // namespace plyground::pegs
