#include "core/files/file_io.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "core/files/encoding.hpp"
#include "core/game/error.hpp"
#include "core/game/text.hpp"

namespace plyground {
namespace {

namespace fs = std::filesystem;

class OpenFile {
public:
    OpenFile(const fs::path& path, int flags) : descriptor_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
    ~OpenFile() {
        if (is_open()) ::close(descriptor_);
    }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;

    [[nodiscard]] bool is_open() const { return descriptor_ >= 0; }
    [[nodiscard]] int descriptor() const { return descriptor_; }

private:
    int descriptor_;
};

std::string system_reason(int error) {
    std::string reason = std::generic_category().message(error);
    return to_lower(reason.substr(0, 1)) + reason.substr(1);
}

/// Passes errno up to write_file_atomically(), which knows what to say.
void require_call(bool succeeded) {
    if (!succeeded) throw std::system_error(errno, std::generic_category());
}

void write_all(const OpenFile& file, std::string_view bytes) {
    require_call(file.is_open());
    while (!bytes.empty()) {
        const ssize_t written = ::write(file.descriptor(), bytes.data(), bytes.size());
        require_call(written >= 0 || errno == EINTR);
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

fs::path link_target(fs::path path) {
    constexpr int kMostLinks = 40;
    std::error_code ignored;
    for (int links = 0; fs::is_symlink(path, ignored); ++links) {
        if (links == kMostLinks) throw std::system_error(ELOOP, std::generic_category());
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

void fill_and_flush(const OpenFile& file, std::string_view bytes, const struct stat* old_file) {
    require_call(file.is_open());
    // Some file systems have no permissions, which is no reason to lose the save.
    if (old_file != nullptr) ::fchmod(file.descriptor(), old_file->st_mode & ACCESSPERMS);
    write_all(file, bytes);
    require_call(::fsync(file.descriptor()) == 0 || errno == EINVAL);
}

/// Writes a file that has no name until it is whole, so that a kill leaves nothing behind. False where the system
/// can't.
bool write_unnamed_then_link(const fs::path& draft, std::string_view bytes, const struct stat* old_file) {
    const OpenFile file(draft.parent_path(), O_TMPFILE | O_WRONLY);
    if (!file.is_open()) return false;
    fill_and_flush(file, bytes, old_file);
    const std::string handle = fmt::format("/proc/self/fd/{}", file.descriptor());
    return ::linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, draft.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

void replace_file(const fs::path& target, std::string_view bytes, const struct stat* old_file) {
    const fs::path folder = target.has_parent_path() ? target.parent_path() : ".";
    // The clock keeps apart machines that share a folder.
    const auto now = fs::file_time_type::clock::now().time_since_epoch().count();
    const fs::path draft = folder / fmt::format(".plyground-{}-{:x}.part", ::gettid(), static_cast<std::uint64_t>(now));
    try {
        if (!write_unnamed_then_link(draft, bytes, old_file)) {
            fill_and_flush(OpenFile(draft, O_WRONLY | O_CREAT | O_EXCL), bytes, old_file);
        }
        require_call(::rename(draft.c_str(), target.c_str()) == 0);
    } catch (...) {
        ::unlink(draft.c_str());
        throw;
    }
    // Makes the new name survive a power cut, where the file system can.
    const OpenFile listing(folder, O_RDONLY | O_DIRECTORY);
    if (listing.is_open()) ::fsync(listing.descriptor());
}

std::string byte_size_text(std::size_t bytes) {
    constexpr std::size_t kMebibyte = std::size_t{1} << 20;
    return bytes % kMebibyte == 0 ? fmt::format("{} MiB", bytes / kMebibyte) : fmt::format("{} bytes", bytes);
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t most_bytes) {
    const auto refusal = [&](const std::string& reason) {
        return InputError(fmt::format("can't open {}: {}", quote_path(path), reason));
    };
    const auto too_large = [&] { return refusal("it is larger than the limit of " + byte_size_text(most_bytes)); };
    const OpenFile file(path, O_RDONLY);
    struct stat status{};
    if (!file.is_open() || ::fstat(file.descriptor(), &status) != 0) {
        throw refusal(errno == ENOENT ? "there is no such file" : system_reason(errno));
    }
    if (S_ISDIR(status.st_mode)) throw refusal("it is a folder");
    const auto stated_size = static_cast<std::size_t>(status.st_size);
    if (stated_size > most_bytes) throw too_large();

    // A pipe states no size, so read until the end whatever it said.
    constexpr std::size_t kBlock = std::size_t{1} << 16;
    std::string bytes;
    bytes.reserve(stated_size);
    std::string block(kBlock, '\0');
    for (;;) {
        const ssize_t count = ::read(file.descriptor(), block.data(), block.size());
        if (count == 0) break;
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) throw refusal(system_reason(errno));
        if (static_cast<std::size_t>(count) > most_bytes - bytes.size()) throw too_large();
        bytes.append(block, 0, static_cast<std::size_t>(count));
    }
    if (bytes.empty()) throw refusal("it is empty");
    return bytes;
}

std::string read_text_file(const fs::path& path, std::size_t most_bytes) {
    std::string bytes = read_file(path, most_bytes);
    try {
        return decode_text(std::move(bytes));
    } catch (const InputError& error) {
        throw InputError(fmt::format("can't open {}: {}", quote_path(path), error.what()));
    }
}

void write_file_atomically(const fs::path& path, std::string_view bytes) {
    struct stat old_file{};
    const bool exists = ::stat(path.c_str(), &old_file) == 0;
    const bool regular = exists && S_ISREG(old_file.st_mode);
    const auto failure = [&](const std::string& reason) {
        return FileError(
            fmt::format("can't save {}: {}{}", quote_path(path), reason, regular ? "; the old file is unchanged" : ""));
    };
    if (path.empty()) throw failure("the name is empty");
    if (regular && ::faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) != 0 && errno == EACCES) {
        throw failure("the file is read-only");
    }
    try {
        // Renaming over a device or a pipe would destroy it.
        if (exists && !regular) return write_all(OpenFile(path, O_WRONLY), bytes);
        replace_file(link_target(path), bytes, exists ? &old_file : nullptr);
    } catch (const std::system_error& error) {
        throw failure(write_failure_reason(error.code().value()));
    }
}

void make_folders(const fs::path& folder) {
    std::error_code error;
    if (!folder.empty()) fs::create_directories(folder, error);
    if (!error) return;
    throw FileError(
        fmt::format("can't make the folder {}: {}", quote_path(folder), write_failure_reason(error.value())));
}

fs::path set_aside(const fs::path& path) {
    std::error_code error;
    for (int number = 1;; ++number) {
        fs::path aside = fmt::format("{}.damaged-{}", path.string(), number);
        if (fs::exists(fs::symlink_status(aside, error))) continue;
        fs::rename(path, aside, error);
        if (!error) return aside;
        throw FileError(fmt::format("can't set {} aside: {}", quote_path(path), system_reason(error.value())));
    }
}

std::string write_failure_reason(int error) {
    switch (error) {
        case ENOSPC: return "the disk is full";
        case EDQUOT: return "the disk quota is used up";
        case EFBIG: return "the system allows no file that large";
        case EROFS: return "the disk is read-only";
        case EACCES:
        case EPERM: return "the folder is read-only";
        case ENOENT: return "the folder doesn't exist";
        case EPIPE: return "the pipe is closed";
        case EISDIR: return "it is a folder";
        case ENOTDIR:
        case EEXIST: return "a file stands where a folder is needed";
        default: return system_reason(error);
    }
}

std::string quote_path(const fs::path& path) {
    constexpr std::size_t kLongestShown = 110;
    const std::string& text = path.native();
    if (text.size() <= kLongestShown) return quote(text);
    std::size_t first = text.size() - kLongestShown;
    while (first < text.size() && is_utf8_continuation(text[first])) ++first;
    return quote("..." + text.substr(first));
}

}  // namespace plyground
