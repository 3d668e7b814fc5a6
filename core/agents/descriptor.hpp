#pragma once

#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace plyground {

/// Owns a file descriptor.
class Descriptor {
public:
    Descriptor() = default;
    /// Takes the result of a system call, and throws std::system_error if that failed.
    explicit Descriptor(int number) : number_(number) {
        if (number < 0) throw std::system_error(errno, std::generic_category());
    }
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() {
        if (number_ >= 0) close(number_);
    }

    /// -1 when there is none, which poll() skips.
    [[nodiscard]] int get() const { return number_; }

private:
    int number_ = -1;
};

}  // namespace plyground
