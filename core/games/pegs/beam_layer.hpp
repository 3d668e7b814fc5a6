#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "core/search/key_table.hpp"

namespace plyground::pegs {

/// How a beam reached a position.
struct Step {
    /// An index into the layer before.
    std::uint32_t parent;
    std::uint16_t jump;
    /// The shape score, counted from a little below the best of the layer before.
    std::uint16_t score;
};

/// Collects one thread's share of a beam's next layer: the `width` distinct positions that score lowest.
template <class Word>
class alignas(64) LayerShard {
public:
    using Entry = typename KeyTable<Word, Step>::Entry;
    static constexpr int kScores = 1024;

    LayerShard(std::size_t width, std::size_t expected) : width_(width), table_(expected) {}

    /// A position that scores above this would not be kept.
    [[nodiscard]] int cutoff() const { return cutoff_; }
    [[nodiscard]] std::size_t size() const { return std::min(within_cutoff_, width_); }
    [[nodiscard]] std::size_t positions_seen() const { return table_.size(); }
    [[nodiscard]] bool overflowed() const { return table_.size() > width_; }
    [[nodiscard]] std::size_t bytes() const { return table_.bytes(); }

    /// False if there is no room within `most_bytes`, or the meter runs out.
    [[nodiscard]] bool add(std::span<const Entry> entries, std::size_t most_bytes, Meter& meter) {
        constexpr std::size_t kPrefetchDistance = 12;
        for (std::size_t index = 0; index < entries.size(); ++index) {
            if (index + kPrefetchDistance < entries.size()) table_.prefetch(entries[index + kPrefetchDistance].key);
            if (!table_.make_room(1, most_bytes, meter)) return false;
            const auto& [code, step] = entries[index];
            const std::size_t before = table_.size();
            table_.insert(code, step);
            const std::size_t added = table_.size() - before;
            counts_[step.score] += added;
            within_cutoff_ += step.score <= cutoff_ ? added : 0;
        }
        // More than the width stay within the cutoff, so that lowering it implies overflowed().
        while (within_cutoff_ - counts_[cutoff_] > width_) within_cutoff_ -= counts_[cutoff_--];
        return true;
    }

    /// Writes size() positions. False if the meter runs out.
    [[nodiscard]] bool copy_to(Word* codes, Step* steps, Meter& meter) const {
        constexpr std::size_t kEntriesBetweenChecks = 1 << 16;
        std::size_t ties_left = size() - (within_cutoff_ - counts_[cutoff_]);
        std::size_t seen = 0;
        for (const auto& [code, step] : table_.entries()) {
            if (++seen % kEntriesBetweenChecks == 0 && !meter.spend(0)) return false;
            if (code == 0 || step.score > cutoff_ || (step.score == cutoff_ && ties_left == 0)) continue;
            ties_left -= std::size_t{step.score == cutoff_};
            *codes++ = code;
            *steps++ = step;
        }
        return true;
    }

    /// kScores while it is empty.
    [[nodiscard]] int best_score() const {
        return static_cast<int>(std::ranges::find_if(counts_, [](auto count) { return count > 0; }) - counts_.begin());
    }

private:
    std::size_t width_;
    KeyTable<Word, Step> table_;
    std::array<std::uint32_t, kScores> counts_{};
    int cutoff_ = kScores - 1;
    std::size_t within_cutoff_ = 0;
};

}  // namespace plyground::pegs
