#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <vector>

#include "core/games/checkers/engine/score.hpp"
#include "core/games/checkers/state.hpp"

namespace plyground::checkers {

/// What a search found out about a board.
struct HashEntry {
    static constexpr std::uint8_t kNoMove = 255;

    /// A win or a loss counts its plies from this board.
    std::int16_t score;
    std::uint8_t depth;
    /// The best move's place in the generated list.
    std::uint8_t move;
    /// Those under which it was searched. A win needn't hold under higher ones.
    Counters counters;
    Bound bound : 2;
    std::uint8_t age : 6;
};

/// A transposition table that threads share without locks: a slot holds its key XOR its entry, so a torn one matches
/// no key.
class HashTable {
public:
    /// `bytes` is a power of two, and at least 64. Memory is only touched as it is used.
    explicit HashTable(std::size_t bytes);

    [[nodiscard]] std::size_t bytes() const { return (mask_ + 1) * sizeof(Bucket); }
    void clear();
    /// Makes all that is stored the first to be replaced.
    void grow_older() { age_ = (age_ + 1) % 64; }

    void prefetch(std::uint64_t key) const { __builtin_prefetch(&buckets_[key & mask_]); }

    /// Its bound is kNone if there is none.
    [[nodiscard]] HashEntry find(std::uint64_t key) const {
        for (Slot& slot : buckets_[key & mask_]) {
            const std::uint64_t entry = load(slot.entry);
            if ((load(slot.check) ^ entry) == key) return std::bit_cast<HashEntry>(entry);
        }
        return {.move = HashEntry::kNoMove};
    }

    void store(std::uint64_t key, HashEntry entry) {
        Slot* victim = nullptr;
        int least_worth = 0;
        for (Slot& slot : buckets_[key & mask_]) {
            const std::uint64_t bits = load(slot.entry);
            const auto old = std::bit_cast<HashEntry>(bits);
            const int worth = old.age == age_ ? old.depth : -1;
            if ((load(slot.check) ^ bits) == key) {
                if (worth > entry.depth + kDepthKept && !is_proof(entry.score, entry.bound)) return;
                victim = &slot;
                break;
            }
            if (victim == nullptr || worth < least_worth) {
                victim = &slot;
                least_worth = worth;
            }
        }
        entry.age = age_;
        const auto bits = std::bit_cast<std::uint64_t>(entry);
        std::atomic_ref(victim->entry).store(bits, std::memory_order_relaxed);
        std::atomic_ref(victim->check).store(bits ^ key, std::memory_order_relaxed);
    }

private:
    /// An entry gives way to a new one for its board unless it is deeper by more than this.
    static constexpr int kDepthKept = 1;

    struct Slot {
        std::uint64_t check;
        std::uint64_t entry;
    };
    using Bucket = std::array<Slot, 4>;

    static std::uint64_t load(std::uint64_t& word) { return std::atomic_ref(word).load(std::memory_order_relaxed); }

    std::unique_ptr<void, void (*)(void*)> memory_;
    Bucket* buckets_;
    std::size_t mask_;
    std::uint8_t age_ = 0;
};

/// Keeps one asker's hash tables between searches, since a match asks for thousands of short ones. Threads may share
/// it.
class HashTablePool {
public:
    /// A table that may still hold what earlier searches stored, unless `cleared`.
    [[nodiscard]] std::unique_ptr<HashTable> take(std::size_t bytes, bool cleared);
    void give_back(std::unique_ptr<HashTable> table);

private:
    std::mutex mutex_;
    std::vector<std::unique_ptr<HashTable>> idle_;
};

}  // namespace plyground::checkers
