#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>

#include "core/platform/system.hpp"

namespace plyground {

/// A search's large array. It starts as zeros without being written, and sits on huge pages where the system has them,
/// so making and freeing a gigabyte doesn't hold up a search that has been told to stop.
template <class T>
class ZeroedArray {
public:
    static_assert(std::is_trivially_copyable_v<T>);

    explicit ZeroedArray(std::size_t size = 0)
        : items_(static_cast<T*>(allocate_zeroed(size * sizeof(T))), Release{size * sizeof(T)}) {}

    [[nodiscard]] std::size_t bytes() const { return items_.get_deleter().bytes; }
    [[nodiscard]] std::size_t size() const { return bytes() / sizeof(T); }
    [[nodiscard]] T& operator[](std::size_t index) { return items_.get()[index]; }
    [[nodiscard]] const T& operator[](std::size_t index) const { return items_.get()[index]; }
    [[nodiscard]] T* data() { return items_.get(); }
    [[nodiscard]] const T* data() const { return items_.get(); }

private:
    struct Release {
        std::size_t bytes;
        void operator()(T* items) const { free_zeroed(items, bytes); }
    };

    std::unique_ptr<T, Release> items_;
};

}  // namespace plyground
