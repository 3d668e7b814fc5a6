#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <utility>

namespace plyground {

/// Owns an open file, folder or pipe. What the system refuses is thrown as std::system_error.
class Descriptor {
public:
    /// To append makes the file if need be, and allows reading too.
    enum class Use : std::uint8_t { kRead, kAppend };

    Descriptor() = default;
    Descriptor(const std::filesystem::path& path, Use use);
    /// Takes the result of a system call.
    explicit Descriptor(int number);
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    /// -1 when there is none.
    [[nodiscard]] int get() const { return number_; }

    /// How many bytes it read, which is 0 only at the end.
    [[nodiscard]] std::size_t read(std::span<char> into) const;
    void seek(std::uint64_t offset) const;
    void write(std::string_view bytes) const;
    void truncate(std::uint64_t size) const;
    /// Makes what was written survive a power cut, where the file system can. It never throws.
    void try_sync() const;

    /// 0 for a pipe.
    [[nodiscard]] std::uint64_t size() const;
    /// It has been removed or replaced since it was opened.
    [[nodiscard]] bool is_nameless() const;

    /// These hold it against other processes until it is closed. On a file system without locks they simply succeed.
    void lock() const;
    [[nodiscard]] bool try_lock() const;

private:
    int number_ = -1;
};

/// Throws std::system_error for the system call that has just failed, if it has.
void require_success(bool succeeded);

}  // namespace plyground
