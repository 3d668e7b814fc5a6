#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>

// Small things that standard C++ can't ask of the system.

namespace plyground {

/// Under taskset or a batch scheduler, only the granted cores count. 0 if that is unknown.
[[nodiscard]] int granted_cores();

inline constexpr std::size_t kHugePageBytes = std::size_t{2} << 20;

/// Zeros that cost nothing until they are used, on huge pages if there are enough of them. Throws std::bad_alloc.
[[nodiscard]] void* allocate_zeroed(std::size_t bytes);
void free_zeroed(void* memory, std::size_t bytes);
/// Only a wish, which saves a miss in the address cache on most random reads. `memory` must start a page.
void wish_for_huge_pages(void* memory, std::size_t bytes);

[[nodiscard]] bool is_terminal(std::FILE* stream);
[[nodiscard]] std::optional<std::size_t> terminal_columns(std::FILE* stream);

enum class UserFolder : std::uint8_t { kConfig, kState, kCache };

/// Where the user's programs keep such things, as in ~/.config. Empty for a user without a home.
[[nodiscard]] std::filesystem::path user_folder(UserFolder kind);

/// Whether this is a file that the user may run.
[[nodiscard]] bool is_executable(const std::string& path);

/// A shell's `*`, `?` and `[a-c]`.
[[nodiscard]] bool matches_wildcards(const std::string& pattern, const std::string& text);

}  // namespace plyground
