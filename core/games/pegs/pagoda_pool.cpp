#include "core/games/pegs/pagoda_pool.hpp"

#include <utility>

namespace plyground::pegs {
namespace {

/// A layer spends about one part in this many on learning.
constexpr std::size_t kLearningShare = 8;
constexpr std::size_t kMostLessons = 256;
/// The simplex method updates about holes * holes * (holes + jumps) cells, and this many take as long as a position.
constexpr std::size_t kCellUpdatesPerPosition = 800;

}  // namespace

PagodaPool::PagodaPool(const Puzzle& puzzle)
    : puzzle_(puzzle),
      price_(1 + ((puzzle.jumps().size() + puzzle.size()) * puzzle.size() * puzzle.size() / kCellUpdatesPerPosition)),
      weights_(puzzle.size()),
      costs_(puzzle.jumps().size()) {
    for (std::vector<int>& finishes : finish_groups(puzzle)) goals_.push_back({std::move(finishes)});
}

std::size_t PagodaPool::lessons_for(std::size_t positions) const {
    return std::min(positions / (price_ * kLearningShare), kMostLessons);
}

void PagodaPool::adapt_to(std::span<const Code> sample, std::size_t lessons, Meter& meter) {
    std::vector<Hope> hopes = drop_idle_functions(sample);
    Rng().shuffle(hopes);
    for (; lessons > 0 && !hopes.empty() && pagodas_.size() < kCapacity && meter.spend(price_); --lessons) {
        const std::optional<Pagoda> found = find_pagoda(puzzle_, hopes.back().pegs, hopes.back().goal->finishes);
        if (!found) {
            hopes.pop_back();
            continue;
        }
        // A layer holds its positions turned every way.
        for (const Puzzle::Symmetry& symmetry : puzzle_.symmetries()) {
            Pagoda image = *found;
            for (int hole = 0; hole < puzzle_.size(); ++hole) image.weights[symmetry[hole]] = found->weights[hole];
            add_if_useful(std::move(image), hopes);
        }
    }
}

std::vector<PagodaPool::Hope> PagodaPool::drop_idle_functions(std::span<const Code> sample) {
    std::vector<Hope> hopes;
    std::vector<bool> useful(pagodas_.size());
    Lanes totals;
    for (const Code pegs : sample) {
        weigh(pegs, totals);
        for (const Goal& goal : goals_) {
            std::size_t lane = 0;
            while (lane < useful.size() && totals[lane] >= goal.least_weights[lane]) ++lane;
            if (lane < useful.size()) {
                useful[lane] = true;
            } else {
                hopes.push_back({pegs, &goal});
            }
        }
    }
    // A lane that is left over holds a true pagoda function still, so it can do no harm.
    std::vector<Pagoda> before = std::exchange(pagodas_, {});
    for (std::size_t lane = 0; lane < before.size(); ++lane) {
        if (useful[lane]) add(std::move(before[lane]));
    }
    return hopes;
}

void PagodaPool::add_if_useful(Pagoda pagoda, std::vector<Hope>& hopes) {
    const auto refuted = [&](const Hope& hope) {
        return pagoda.total(hope.pegs) < pagoda.least_weight(hope.goal->finishes);
    };
    if (pagodas_.size() < kCapacity && std::erase_if(hopes, refuted) > 0) add(std::move(pagoda));
}

void PagodaPool::add(Pagoda pagoda) {
    const int lane = static_cast<int>(pagodas_.size());
    const auto set = [&](Lanes& lanes, int value) { lanes[lane] = static_cast<std::int16_t>(value); };
    lanes_ = ((lane / kBlock) + 1) * kBlock;
    for (Goal& goal : goals_) set(goal.least_weights, pagoda.least_weight(goal.finishes));
    for (int hole = 0; hole < puzzle_.size(); ++hole) set(weights_[hole], pagoda.weights[hole]);
    for (std::size_t jump = 0; jump < costs_.size(); ++jump) set(costs_[jump], pagoda.cost(puzzle_.jumps()[jump]));
    pagodas_.push_back(std::move(pagoda));
}

}  // namespace plyground::pegs
