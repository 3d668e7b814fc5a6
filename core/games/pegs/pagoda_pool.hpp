#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/games/pegs/jump_tables.hpp"
#include "core/games/pegs/pagoda.hpp"

namespace plyground::pegs {

/// The pagoda functions that a search has learnt, laid side by side so that vector instructions try them all at once.
class PagodaPool {
public:
    static constexpr int kCapacity = 256;
    /// A number for each function.
    using Lanes = std::array<std::int16_t, kCapacity>;

    /// Requires that the puzzle has a finish.
    explicit PagodaPool(const Puzzle& puzzle);

    [[nodiscard]] bool empty() const { return pagodas_.empty(); }

    /// Fits the pool to the positions that follow a search's layer, judging by a sample of them: it drops the functions
    /// that no longer refute any, and looks for new ones against those that pass. The effort grows with the layer.
    template <class Word>
    void adapt(std::span<const Word> layer, const JumpTables<Word>& tables, Meter& meter) {
        const std::size_t lessons = lessons_for(layer.size());
        const std::size_t parents = std::min(lessons * kParentsPerLesson, layer.size());
        std::vector<Code> sample;
        for (std::size_t index = 0; index < parents; ++index) {
            const Word parent = layer[index * layer.size() / parents];
            tables.for_each_jump(
                parent, [&](int jump) { sample.push_back(puzzle_.pegs(parent) ^ puzzle_.jumps()[jump].holes()); });
        }
        if (lessons > 0) adapt_to(sample, lessons, meter);
    }

    template <class Word>
    void weigh(Word pegs, Lanes& totals) const {
        for (int start = 0; start < lanes_; start += kBlock) {
            std::array<std::int16_t, kBlock> sums{};
            for (Word left = pegs; left != 0; left &= left - 1) {
                const Lanes& weights = weights_[lowest_bit(left)];
                for (int lane = 0; lane < kBlock; ++lane) sums[lane] += weights[start + lane];
            }
            for (int lane = 0; lane < kBlock; ++lane) totals[start + lane] = sums[lane];
        }
    }

    /// Whether some finish is still possible after the jump.
    [[nodiscard]] bool allows(const Lanes& totals, int jump) const {
        return std::ranges::any_of(goals_, [&](const Goal& goal) { return reaches(totals, costs_[jump], goal); });
    }

private:
    static constexpr int kBlock = 64;
    static constexpr std::size_t kParentsPerLesson = 4;

    /// Finishes that are ruled out together.
    struct Goal {
        std::vector<int> finishes;
        Lanes least_weights{};
    };

    [[nodiscard]] bool reaches(const Lanes& totals, const Lanes& costs, const Goal& goal) const {
        for (int start = 0; start < lanes_; start += kBlock) {
            std::int16_t signs = 0;
            for (int lane = 0; lane < kBlock; ++lane) {
                signs |= totals[start + lane] - costs[start + lane] - goal.least_weights[start + lane];
            }
            if (signs < 0) return false;
        }
        return true;
    }

    /// A sampled position, with a goal that nothing has ruled out for it yet.
    struct Hope {
        Code pegs;
        const Goal* goal;
    };

    [[nodiscard]] std::size_t lessons_for(std::size_t positions) const;
    void adapt_to(std::span<const Code> sample, std::size_t lessons, Meter& meter);
    [[nodiscard]] std::vector<Hope> drop_idle_functions(std::span<const Code> sample);
    void add_if_useful(Pagoda pagoda, std::vector<Hope>& hopes);
    void add(Pagoda pagoda);

    const Puzzle& puzzle_;
    /// What one call of find_pagoda() costs, in positions that a search could have expanded instead.
    std::size_t price_;
    std::vector<Pagoda> pagodas_;
    /// The lanes in use, rounded up to whole blocks.
    int lanes_ = 0;
    std::vector<Goal> goals_;
    /// By hole.
    std::vector<Lanes> weights_;
    /// By jump: how much it lowers the total.
    std::vector<Lanes> costs_;
};

}  // namespace plyground::pegs
