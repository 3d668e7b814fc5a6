#include "core/games/checkers/engine/hash_table.hpp"

#include <algorithm>
#include <cstring>
#include <new>
#include <utility>

#include "core/platform/system.hpp"

namespace plyground::checkers {

HashTable::HashTable(std::size_t bytes) : memory_(nullptr, std::free), mask_(bytes / sizeof(Bucket) - 1) {
    const std::size_t alignment = bytes >= kHugePageBytes ? kHugePageBytes : sizeof(Bucket);
    std::size_t room = bytes + alignment;
    memory_.reset(std::calloc(room, 1));
    void* start = memory_.get();
    if (start == nullptr) throw std::bad_alloc();
    buckets_ = static_cast<Bucket*>(std::align(alignment, bytes, start, room));
    if (bytes >= kHugePageBytes) wish_for_huge_pages(buckets_, bytes);
}

void HashTable::clear() {
    std::memset(buckets_, 0, bytes());
    age_ = 0;
}

std::unique_ptr<HashTable> HashTablePool::take(std::size_t bytes, bool cleared) {
    // Enough for a forced move, which gets a small table, not to cost the usual one.
    constexpr std::size_t kSpareTables = 2;
    std::unique_lock lock(mutex_);
    const auto fitting = std::ranges::find(idle_, bytes, &HashTable::bytes);
    if (fitting == idle_.end()) {
        if (idle_.size() >= kSpareTables) idle_.erase(idle_.begin());
        return std::make_unique<HashTable>(bytes);
    }
    std::unique_ptr<HashTable> table = std::move(*fitting);
    idle_.erase(fitting);
    lock.unlock();
    cleared ? table->clear() : table->grow_older();
    return table;
}

void HashTablePool::give_back(std::unique_ptr<HashTable> table) {
    // A bigger one belongs to a search so long that making it anew costs next to nothing.
    constexpr std::size_t kLargestSpare = std::size_t{8} << 20;
    if (table->bytes() > kLargestSpare) return;
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(table));
}

}  // namespace plyground::checkers
