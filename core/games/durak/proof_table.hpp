#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/games/durak/state.hpp"

namespace plyground::durak {

/// Estimates of the work that is left in showing that a goal can be forced, and that it can be foiled.
struct Effort {
    float to_force;
    float to_foil;

    [[nodiscard]] bool reaches(Effort limit) const { return to_force >= limit.to_force || to_foil >= limit.to_foil; }
};

/// What has been proved about positions, by key. It starts small, as most endgames are, and grows up to its cap.
///
/// The run of takes is no part of a key. A longer run only brings the draw nearer, so a goal that can be forced at one
/// run can be forced at any shorter one, and an entry holds the two runs at which its knowledge ends.
class ProofTable {
public:
    struct Entry {
        std::uint64_t key = 0;
        std::int8_t forced_up_to = -1;
        std::int8_t foiled_from = kMostTakes;
        /// The upper halves of an Effort's floats, which keeps an entry to 16 bytes.
        std::array<std::uint16_t, 2> rough_effort{};

        [[nodiscard]] Effort effort() const {
            const auto widen = [](std::uint32_t half) { return std::bit_cast<float>(half << 16); };
            return {widen(rough_effort[0]), widen(rough_effort[1])};
        }
        void set_effort(Effort effort) {
            const auto narrow = [](float full) { return std::uint16_t(std::bit_cast<std::uint32_t>(full) >> 16); };
            rough_effort = {narrow(effort.to_force), narrow(effort.to_foil)};
        }
    };

    explicit ProofTable(std::size_t memory_bytes)
        // While it grows, the old entries and the new exist side by side.
        : most_entries_(std::min(kMostEntries, memory_bytes / (2 * sizeof(Entry)))), entries_(kFirstEntries) {}

    /// An entry that knows nothing, where there is none.
    [[nodiscard]] Entry find(std::uint64_t key) const {
        const std::size_t slot = slot_of(key);
        if (entries_[slot].key == key) return entries_[slot];
        return entries_[slot + 1].key == key ? entries_[slot + 1] : Entry{key};
    }

    void store(const Entry& entry) {
        place(entry);
        if (2 * ++stores_ > entries_.size() && kGrowth * entries_.size() <= most_entries_) grow();
    }

private:
    static constexpr std::size_t kFirstEntries = std::size_t{1} << 11;
    static constexpr std::size_t kGrowth = 2;
    /// Moving any more at once would hold up a stop.
    static constexpr std::size_t kMostEntries = std::size_t{1} << 21;

    [[nodiscard]] std::size_t slot_of(std::uint64_t key) const { return key & (entries_.size() - 2); }

    /// Each key has two slots, with the newer entry in the first.
    void place(const Entry& entry) {
        const std::size_t slot = slot_of(entry.key);
        if (entries_[slot].key != entry.key) entries_[slot + 1] = entries_[slot];
        entries_[slot] = entry;
    }

    void grow() {
        const std::vector<Entry> old = std::exchange(entries_, std::vector<Entry>(kGrowth * entries_.size()));
        // Backwards, so that the newer of a pair stays first.
        for (std::size_t slot = old.size(); slot-- > 0;) {
            if (old[slot].key != 0) place(old[slot]);
        }
    }

    std::size_t most_entries_;
    std::size_t stores_ = 0;
    std::vector<Entry> entries_;
};

}  // namespace plyground::durak
