#include "core/games/pegs/pagoda_pool.hpp"

#include <utility>

#include "core/game/rng.hpp"

namespace plyground::pegs {
namespace {

/// A layer spends about one part in this many on learning.
constexpr std::size_t kLearningShare = 8;
/// The simplex method updates about holes * holes * (holes + jumps) cells, and this many take as long as a position.
constexpr std::size_t kCellUpdatesPerPosition = 800;

}  // namespace

PagodaPool::PagodaPool(const Puzzle& puzzle, std::size_t most_lessons)
    : puzzle_(puzzle),
      most_lessons_(most_lessons),
      price_(1 + ((puzzle.jumps().size() + puzzle.size()) * puzzle.size() * puzzle.size() / kCellUpdatesPerPosition)),
      goals_(finish_groups(puzzle)) {}

std::size_t PagodaPool::lessons_for(std::size_t positions) const {
    return std::min(positions / (price_ * kLearningShare), most_lessons_);
}

void PagodaPool::adapt_to(std::span<const Code> sample, std::size_t lessons, Meter& meter) {
    std::vector<Hope> hopes = drop_idle_functions(sample);
    Rng().shuffle(hopes);
    for (; lessons > 0 && !hopes.empty() && pagodas_.size() < kCapacity && meter.spend(price_); --lessons) {
        while (hopes.size() > 1 && first_to_refute(hopes.back()) < pagodas_.size()) hopes.pop_back();
        const std::optional<Pagoda> found = find_pagoda(puzzle_, hopes.back().pegs, goals_[hopes.back().goal]);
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

std::size_t PagodaPool::first_to_refute(const Hope& hope) const {
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
        const Lanes totals = blocks_[block].weigh(hope.pegs);
        for (int lane = 0; lane < kLanes; ++lane) {
            if (totals[lane] < blocks_[block].least_weights[hope.goal][lane]) return (block * kLanes) + lane;
        }
    }
    return pagodas_.size();
}

std::vector<PagodaPool::Hope> PagodaPool::drop_idle_functions(std::span<const Code> sample) {
    std::vector<Hope> hopes;
    std::vector<bool> useful(pagodas_.size() + 1);
    for (const Code pegs : sample) {
        for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
            const std::size_t first = first_to_refute({pegs, goal});
            useful[first] = true;
            if (first == pagodas_.size()) hopes.push_back({pegs, goal});
        }
    }
    std::vector<Pagoda> before = std::exchange(pagodas_, {});
    blocks_.clear();
    for (std::size_t index = 0; index < before.size(); ++index) {
        if (useful[index]) add(std::move(before[index]));
    }
    return hopes;
}

void PagodaPool::add_if_useful(Pagoda pagoda, std::vector<Hope>& hopes) {
    // One that refutes none of this many would not repay its lane.
    constexpr std::size_t kTrials = 256;
    const auto refuted = [&](const Hope& hope) {
        return pagoda.total(hope.pegs) < pagoda.least_weight(goals_[hope.goal]);
    };
    const auto tried = hopes.end() - static_cast<std::ptrdiff_t>(std::min(kTrials, hopes.size()));
    const auto rest = std::remove_if(tried, hopes.end(), refuted);
    if (rest == hopes.end() || pagodas_.size() == kCapacity) return;
    hopes.erase(rest, hopes.end());
    add(std::move(pagoda));
}

void PagodaPool::add(Pagoda pagoda) {
    const std::size_t lane = pagodas_.size() % kLanes;
    if (lane == 0) {
        blocks_.emplace_back().nibble_weights.resize((puzzle_.size() + 3) / 4);
        blocks_.back().least_weights.resize(goals_.size());
    }
    Block& block = blocks_.back();
    for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
        block.least_weights[goal].set(lane, pagoda.least_weight(goals_[goal]));
    }
    for (std::size_t nibble = 0; nibble < block.nibble_weights.size(); ++nibble) {
        for (unsigned value = 0; value < kNibbleValues; ++value) {
            const Code pegs = puzzle_.pegs(Code{value} << (4 * nibble));
            block.nibble_weights[nibble][value].set(lane, pagoda.total(pegs));
        }
    }
    pagodas_.push_back(std::move(pagoda));
}

}  // namespace plyground::pegs
