#include "core/search/zeroed_array.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace plyground {
namespace {

constexpr std::size_t kHugePageBytes = std::size_t{2} << 20;

}  // namespace

void* allocate_zeroed(std::size_t bytes) {
    if (bytes < kHugePageBytes) {
        if (void* memory = std::calloc(std::max<std::size_t>(bytes, 1), 1)) return memory;
        throw std::bad_alloc();
    }
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    madvise(memory, bytes, MADV_HUGEPAGE);  // Only a wish: small pages work too.
#endif
    return memory;
}

void free_zeroed(void* memory, std::size_t bytes) {
    if (bytes < kHugePageBytes) {
        std::free(memory);
    } else {
        munmap(memory, bytes);
    }
}

}  // namespace plyground
