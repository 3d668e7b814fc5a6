#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/agents/descriptor.hpp"

// Files that are too long to hold in memory. Everything here throws FileError when the system refuses.

namespace plyground {

/// A file that grows by whole lines. One process at a time holds it.
class Journal {
public:
    /// Drops a last line that a kill left unfinished. Throws InputError while another process holds the file.
    explicit Journal(std::filesystem::path path);
    ~Journal();
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;

    /// When it returns, the lines survive the death of this process.
    void append(std::string_view lines);

private:
    std::filesystem::path path_;
    Descriptor file_;
};

/// A file that is written aside and takes its name only when it is whole.
class StagedFile {
public:
    explicit StagedFile(std::filesystem::path path);
    ~StagedFile();
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;

    void write(std::string_view text);
    void commit();

private:
    std::filesystem::path path_;
    /// Empty for a device, a pipe or a link, which is written in place.
    std::filesystem::path draft_;
    Descriptor file_;
    std::string pending_;
};

/// Waits until no other process holds the folder, and holds it for as long as the result lives.
[[nodiscard]] Descriptor lock_folder(const std::filesystem::path& folder);

}  // namespace plyground
