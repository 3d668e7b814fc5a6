#include "core/platform/system.hpp"

#include <fnmatch.h>
#include <pwd.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <new>
#include <thread>

namespace plyground {
namespace {

/// The XDG specification says to ignore a path that is not absolute.
std::filesystem::path absolute_or_empty(const char* path) { return path != nullptr && path[0] == '/' ? path : ""; }

std::filesystem::path home_folder() {
    std::filesystem::path home = absolute_or_empty(std::getenv("HOME"));
    if (!home.empty()) return home;
    passwd account{};
    passwd* found = nullptr;
    std::array<char, 4096> strings{};
    ::getpwuid_r(::getuid(), &account, strings.data(), strings.size(), &found);
    return absolute_or_empty(found != nullptr ? found->pw_dir : nullptr);
}

}  // namespace

int granted_cores() {
    cpu_set_t granted;
    if (::sched_getaffinity(0, sizeof granted, &granted) == 0) return CPU_COUNT(&granted);
    return static_cast<int>(std::thread::hardware_concurrency());
}

void* allocate_zeroed(std::size_t bytes) {
    if (bytes < kHugePageBytes) {
        if (void* memory = std::calloc(std::max<std::size_t>(bytes, 1), 1)) return memory;
        throw std::bad_alloc();
    }
    void* memory = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throw std::bad_alloc();
    wish_for_huge_pages(memory, bytes);
    return memory;
}

void free_zeroed(void* memory, std::size_t bytes) {
    if (bytes < kHugePageBytes) {
        std::free(memory);
    } else {
        ::munmap(memory, bytes);
    }
}

void wish_for_huge_pages(void* memory, std::size_t bytes) { ::madvise(memory, bytes, MADV_HUGEPAGE); }

bool is_terminal(std::FILE* stream) { return ::isatty(::fileno(stream)) != 0; }

std::optional<std::size_t> terminal_columns(std::FILE* stream) {
    winsize size{};
    if (::ioctl(::fileno(stream), TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
    return size.ws_col;
}

std::filesystem::path user_folder(UserFolder kind) {
    constexpr std::array kVariables{"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"};
    constexpr std::array kBelowHome{".config", ".local/state", ".cache"};
    std::filesystem::path chosen = absolute_or_empty(std::getenv(kVariables[static_cast<int>(kind)]));
    if (!chosen.empty()) return chosen;
    const std::filesystem::path home = home_folder();
    return home.empty() ? home : home / kBelowHome[static_cast<int>(kind)];
}

bool is_executable(const std::string& path) {
    std::error_code unknown;
    return std::filesystem::is_regular_file(path, unknown) && ::access(path.c_str(), X_OK) == 0;
}

bool matches_wildcards(const std::string& pattern, const std::string& text) {
    return ::fnmatch(pattern.c_str(), text.c_str(), 0) == 0;
}

}  // namespace plyground
