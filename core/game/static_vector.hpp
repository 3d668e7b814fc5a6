#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>

namespace plyground {

/// A vector that never allocates. Give T no default member initialisers, and making one costs nothing either.
template <class T, std::size_t Capacity>
class StaticVector {
public:
    using value_type = T;

    // User-provided, so that `StaticVector{}` doesn't zero the unused items.
    StaticVector() {}  // NOLINT(modernize-use-equals-default)

    void push_back(const T& item) {
        assert(size_ < Capacity);
        items_[size_++] = item;
    }
    void pop_back() {
        assert(size_ > 0);
        --size_;
    }
    void clear() { size_ = 0; }
    void truncate(std::size_t size) {
        assert(size <= size_);
        size_ = static_cast<std::uint32_t>(size);
    }

    [[nodiscard]] static constexpr std::size_t capacity() { return Capacity; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool contains(const T& item) const { return std::find(begin(), end(), item) != end(); }

    [[nodiscard]] T& operator[](std::size_t index) { return items_[index]; }
    [[nodiscard]] const T& operator[](std::size_t index) const { return items_[index]; }
    [[nodiscard]] T& back() { return items_[size_ - 1]; }
    [[nodiscard]] const T& back() const { return items_[size_ - 1]; }
    [[nodiscard]] T* begin() { return items_.data(); }
    [[nodiscard]] T* end() { return items_.data() + size_; }
    [[nodiscard]] const T* begin() const { return items_.data(); }
    [[nodiscard]] const T* end() const { return items_.data() + size_; }

    friend bool operator==(const StaticVector& a, const StaticVector& b) {
        return std::equal(a.begin(), a.end(), b.begin(), b.end());
    }

private:
    std::uint32_t size_ = 0;
    std::array<T, Capacity> items_;
};

}  // namespace plyground
