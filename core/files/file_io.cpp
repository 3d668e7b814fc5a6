#include "core/files/file_io.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

#include "core/files/encoding.hpp"
#include "core/game/error.hpp"
#include "core/game/text.hpp"

namespace plyground {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kBlockBytes = std::size_t{1} << 16;

class OpenFile {
public:
    OpenFile(const fs::path& path, int flags) : descriptor_(::open(path.c_str(), flags | O_CLOEXEC)) {}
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

/// stat() has already refused a loop of links.
fs::path link_target(fs::path path) {
    std::error_code ignored;
    while (fs::is_symlink(path, ignored)) path = path.parent_path() / fs::read_symlink(path);
    return path;
}

/// The standard stream that is open on this file, as when /dev/stdout is redirected to it, or else -1.
int own_stream_on(const struct stat& file) {
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        struct stat own{};
        if (::fstat(stream, &own) == 0 && own.st_dev == file.st_dev && own.st_ino == file.st_ino) return stream;
    }
    return -1;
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
    std::string bytes;
    bytes.reserve(stated_size);
    std::string block(kBlockBytes, '\0');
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

StagedFile::StagedFile(fs::path path) : path_(std::move(path)) {
    if (path_.empty()) fail("the name is empty");
    struct stat old_file{};
    const bool exists = ::stat(path_.c_str(), &old_file) == 0;
    require(exists || errno == ENOENT);
    // Renaming over these would destroy them, or what else was written to them.
    if (const int stream = exists ? own_stream_on(old_file) : -1;
        stream >= 0 || (exists && !S_ISREG(old_file.st_mode))) {
        descriptor_ = stream >= 0 ? ::fcntl(stream, F_DUPFD_CLOEXEC, 0) : ::open(path_.c_str(), O_WRONLY | O_CLOEXEC);
        require(descriptor_ >= 0);
        return;
    }
    replaces_ = exists;
    if (exists && ::faccessat(AT_FDCWD, path_.c_str(), W_OK, AT_EACCESS) != 0 && errno == EACCES) {
        fail("the file is read-only");
    }
    target_ = link_target("." / path_);
    // The clock keeps apart machines that share a folder.
    const auto now = static_cast<std::uint64_t>(fs::file_time_type::clock::now().time_since_epoch().count());
    draft_ = target_.parent_path() / fmt::format(".plyground-{}-{:x}.part", ::gettid(), now);
    const mode_t mode = exists ? old_file.st_mode & ACCESSPERMS : DEFFILEMODE;
    if (::access("/proc/self/fd", X_OK) == 0) {
        descriptor_ = ::open(draft_.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
    }
    unnamed_ = descriptor_ >= 0;
    if (!unnamed_) descriptor_ = ::open(draft_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode);
    require(descriptor_ >= 0);
    if (!exists) return;
    // Only root may give a file away and some file systems have no permissions, which is no reason to lose the save.
    [[maybe_unused]] const bool owned = ::fchown(descriptor_, old_file.st_uid, old_file.st_gid) == 0 ||
                                        ::fchown(descriptor_, ::geteuid(), old_file.st_gid) == 0;
    ::fchmod(descriptor_, mode);
}

StagedFile::~StagedFile() {
    ::close(descriptor_);
    if (!draft_.empty()) ::unlink(draft_.c_str());
}

void StagedFile::write(std::string_view bytes) {
    if (pending_.size() + bytes.size() < kBlockBytes) {
        pending_ += bytes;
    } else {
        write_through(std::exchange(pending_, {}));
        write_through(bytes);
    }
}

void StagedFile::commit() {
    write_through(std::exchange(pending_, {}));
    if (draft_.empty()) return;
    require(::fsync(descriptor_) == 0 || errno == EINVAL);
    const std::string handle = fmt::format("/proc/self/fd/{}", descriptor_);
    require(!unnamed_ || ::linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, draft_.c_str(), AT_SYMLINK_FOLLOW) == 0);
    require(::rename(draft_.c_str(), target_.c_str()) == 0);
    draft_.clear();
    // Makes the new name survive a power cut, where the file system can.
    const OpenFile listing(target_.parent_path(), O_RDONLY | O_DIRECTORY);
    if (listing.is_open()) ::fsync(listing.descriptor());
}

void StagedFile::write_through(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        require(written >= 0 || errno == EINTR);
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

void StagedFile::require(bool succeeded) const {
    if (!succeeded) fail(write_failure_reason(errno));
}

void StagedFile::fail(const std::string& reason) const {
    throw FileError(
        fmt::format("can't save {}: {}{}", quote_path(path_), reason, replaces_ ? "; the old file is unchanged" : ""));
}

void write_file_atomically(const fs::path& path, std::string_view bytes) {
    StagedFile file(path);
    file.write(bytes);
    file.commit();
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
