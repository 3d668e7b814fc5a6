#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace plyground {

class Replacement;

/// The system wouldn't write a file. The message is one line that names the file and the cause.
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline constexpr std::size_t kLargestFile = std::size_t{256} << 20;

/// All the bytes of a file or a pipe. Throws InputError for one that is missing, unreadable, a folder, empty or larger
/// than `most_bytes`.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t most_bytes = kLargestFile);

/// read_file(), turned into UTF-8 by decode_text().
[[nodiscard]] std::string read_text_file(const std::filesystem::path& path, std::size_t most_bytes = kLargestFile);

/// The one safe writer. The bytes go aside and take the file's name only at commit(), so a failure, a kill or a power
/// cut at any moment leaves either the old bytes or the new. It keeps the file's owner and permissions and follows a
/// symbolic link. A device, a pipe or the program's own output is written in place. All of it throws FileError.
class StagedFile {
public:
    /// Fails now if the file can't be saved, before any work is spent on it. The folder must exist.
    explicit StagedFile(std::filesystem::path path);
    ~StagedFile();
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;

    void write(std::string_view bytes);
    void commit();

private:
    void attempt(const std::function<void()>& step) const;
    [[noreturn]] void fail(const std::string& reason) const;

    std::filesystem::path path_;
    std::unique_ptr<Replacement> draft_;
    bool replaces_ = false;
    std::string pending_;
};

/// A StagedFile of bytes that are all at hand.
void write_file_atomically(const std::filesystem::path& path, std::string_view bytes);

/// Makes a folder and its parents, unless they are there. Throws FileError.
void make_folders(const std::filesystem::path& folder);

/// Renames a damaged file to `NAME.damaged-N`, never over another, and returns the new path. Throws FileError.
std::filesystem::path set_aside(const std::filesystem::path& path);

/// The errno of a failed write in plain words: `the disk is full`.
[[nodiscard]] std::string write_failure_reason(int error);

/// A path in double quotes for a one-line message. A long one loses its start, not its name.
[[nodiscard]] std::string quote_path(const std::filesystem::path& path);

}  // namespace plyground
