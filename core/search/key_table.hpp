#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdint>
#include <span>
#include <utility>

#include "core/game/budget.hpp"
#include "core/game/rng.hpp"
#include "core/search/zeroed_array.hpp"

namespace plyground {

/// A hash map from positions that are whole integers, of 64 or 128 bits and never 0. It forgets nothing and confuses
/// no two keys, so a proof can rest on it. It grows only when asked, within a search's memory and time.
template <class Key, class Value>
class KeyTable {
public:
    struct Entry {
        /// 0 in an unused entry.
        Key key;
        Value value;
    };

    /// Has room for `count` keys.
    explicit KeyTable(std::size_t count = 0)
        : entries_(capacity_for(count)), shift_(64 - std::countr_zero(entries_.size())) {}

    [[nodiscard]] static std::size_t bytes_for(std::size_t count) { return capacity_for(count) * sizeof(Entry); }
    [[nodiscard]] std::size_t bytes() const { return entries_.bytes(); }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool has_room(std::size_t more) const { return (size_ + more) * 3 <= entries_.size() * 2; }
    /// Unused entries included.
    [[nodiscard]] std::span<const Entry> entries() const { return {entries_.data(), entries_.size()}; }

    /// Grows for `more` keys if it must. False, with nothing changed, if the old and the new table together would pass
    /// `most_bytes` or if the meter runs out meanwhile.
    [[nodiscard]] bool make_room(std::size_t more, std::size_t most_bytes, Meter& meter) {
        return has_room(more) || (bytes() + bytes_for(size_ + more) <= most_bytes && grow(size_ + more, &meter));
    }

    /// For a table that stays small by its nature.
    void make_room(std::size_t more) {
        if (!has_room(more)) grow(size_ + more, nullptr);
    }

    void clear() {
        std::fill_n(entries_.data(), entries_.size(), Entry{});
        size_ = 0;
    }

    void prefetch(Key key) const { __builtin_prefetch(&entries_[home(key)]); }

    [[nodiscard]] const Value* find(Key key) const {
        const Entry& entry = entries_[place(key)];
        return entry.key == 0 ? nullptr : &entry.value;
    }
    [[nodiscard]] Value* find(Key key) { return const_cast<Value*>(std::as_const(*this).find(key)); }

    /// The key's value, which is `initial` if the key is new. Requires room.
    Value& insert(Key key, const Value& initial = {}) {
        assert(key != 0 && has_room(1));
        Entry& entry = entries_[place(key)];
        if (entry.key == 0) {
            entry = {key, initial};
            ++size_;
        }
        return entry.value;
    }

private:
    [[nodiscard]] static std::size_t capacity_for(std::size_t count) {
        return std::bit_ceil(std::max<std::size_t>((count * 3 / 2) + 1, 64));
    }

    [[nodiscard]] std::size_t home(Key key) const {
        auto folded = static_cast<std::uint64_t>(key);
        if constexpr (sizeof(Key) > sizeof folded) folded ^= static_cast<std::uint64_t>(key >> 64) * 0xbf58476d1ce4e5b9;
        return mix(folded) >> shift_;
    }

    /// Where the key is, or else where it belongs.
    [[nodiscard]] std::size_t place(Key key) const {
        std::size_t index = home(key);
        while (entries_[index].key != key && entries_[index].key != 0) index = (index + 1) & (entries_.size() - 1);
        return index;
    }

    bool grow(std::size_t count, Meter* meter) {
        constexpr std::size_t kEntriesBetweenChecks = 1 << 15;
        KeyTable larger(count);
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            if (meter != nullptr && (index + 1) % kEntriesBetweenChecks == 0 && !meter->spend(0)) return false;
            if (entries_[index].key != 0) larger.insert(entries_[index].key, entries_[index].value);
        }
        *this = std::move(larger);
        return true;
    }

    ZeroedArray<Entry> entries_;
    int shift_;
    std::size_t size_ = 0;
};

}  // namespace plyground
