#include "core/platform/replacement.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <stdexcept>
#include <string>

namespace plyground {
namespace {

/// stat() has already refused a loop of links.
std::filesystem::path link_target(std::filesystem::path path) {
    std::error_code ignored;
    while (is_symlink(path, ignored)) path = path.parent_path() / read_symlink(path);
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

}  // namespace

Replacement::Replacement(const std::filesystem::path& path) {
    struct stat old_file{};
    const bool exists = ::stat(path.c_str(), &old_file) == 0;
    require_success(exists || errno == ENOENT);
    // Renaming over these would destroy them, or what else was written to them.
    if (const int stream = exists ? own_stream_on(old_file) : -1;
        stream >= 0 || (exists && !S_ISREG(old_file.st_mode))) {
        file_ =
            Descriptor(stream >= 0 ? ::fcntl(stream, F_DUPFD_CLOEXEC, 0) : ::open(path.c_str(), O_WRONLY | O_CLOEXEC));
        return;
    }
    if (exists && ::faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) != 0 && errno == EACCES) {
        throw std::runtime_error("the file is read-only");
    }
    target_ = link_target("." / path);
    // The clock keeps apart machines that share a folder.
    const auto now =
        static_cast<std::uint64_t>(std::filesystem::file_time_type::clock::now().time_since_epoch().count());
    draft_ = target_.parent_path() / fmt::format(".plyground-{}-{:x}.part", ::gettid(), now);
    const mode_t mode = exists ? old_file.st_mode & ACCESSPERMS : DEFFILEMODE;
    const int unnamed = ::access("/proc/self/fd", X_OK) == 0
                            ? ::open(draft_.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode)
                            : -1;
    unnamed_ = unnamed >= 0;
    file_ = Descriptor(unnamed_ ? unnamed : ::open(draft_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode));
    if (!exists) return;
    // Only root may give a file away and some file systems have no permissions, which is no reason to lose the save.
    [[maybe_unused]] const bool owned = ::fchown(file_.get(), old_file.st_uid, old_file.st_gid) == 0 ||
                                        ::fchown(file_.get(), ::geteuid(), old_file.st_gid) == 0;
    ::fchmod(file_.get(), mode);
}

Replacement::~Replacement() {
    if (!draft_.empty()) ::unlink(draft_.c_str());
}

void Replacement::commit() {
    if (draft_.empty()) return;
    require_success(::fsync(file_.get()) == 0 || errno == EINVAL);
    const std::string handle = fmt::format("/proc/self/fd/{}", file_.get());
    require_success(!unnamed_ || ::linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, draft_.c_str(), AT_SYMLINK_FOLLOW) == 0);
    require_success(::rename(draft_.c_str(), target_.c_str()) == 0);
    draft_.clear();
    const int folder = ::open(target_.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) Descriptor(folder).try_sync();
}

}  // namespace plyground
