#pragma once

#include <filesystem>
#include <string_view>

#include "core/game/error.hpp"
#include "core/platform/descriptor.hpp"

// Files that are too long to hold in memory. Everything here throws FileError when the system refuses.

namespace plyground {

/// A file that grows by whole lines. One process at a time holds it.
class Journal {
public:
    /// Makes the file if need be, and leaves its bytes alone. Throws InputError while another process holds it.
    explicit Journal(std::filesystem::path path);
    ~Journal();
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;

    /// When it returns, the lines survive the death of this process. They replace a line that a kill left unfinished.
    void append(std::string_view lines);

private:
    std::filesystem::path path_;
    Descriptor file_;
    /// The last line may be unfinished.
    bool torn_ = true;
};

/// The refusal of a file that another process holds.
[[nodiscard]] InputError in_use_error(const std::filesystem::path& path);

/// Waits until no other process holds the folder, and holds it for as long as the result lives.
[[nodiscard]] Descriptor lock_folder(const std::filesystem::path& folder);

}  // namespace plyground
