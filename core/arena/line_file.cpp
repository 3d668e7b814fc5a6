#include "core/arena/line_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <utility>

#include "core/files/file_io.hpp"

namespace plyground {
namespace {

constexpr std::size_t kFileBlock = std::size_t{64} << 10;

[[noreturn]] void fail_to_write(const std::filesystem::path& path) {
    const std::string reason = write_failure_reason(errno);
    throw FileError(fmt::format("can't write {}: {}", quote_path(path), reason));
}

Descriptor open_for(const std::filesystem::path& path, int flags) {
    const int opened = open(path.c_str(), flags | O_CLOEXEC, 0666);
    if (opened < 0) fail_to_write(path);
    return Descriptor(opened);
}

off_t end_of_last_line(const std::filesystem::path& path, const Descriptor& file) {
    std::string block(kFileBlock, '\0');
    for (off_t end = lseek(file.get(), 0, SEEK_END); end > 0;) {
        const off_t start = std::max<off_t>(end - static_cast<off_t>(kFileBlock), 0);
        if (pread(file.get(), block.data(), end - start, start) != end - start) fail_to_write(path);
        const std::size_t found = block.rfind('\n', end - start - 1);
        if (found != std::string::npos) return start + static_cast<off_t>(found) + 1;
        end = start;
    }
    return 0;
}

}  // namespace

Journal::Journal(std::filesystem::path path)
    : path_(std::move(path)), file_(open_for(path_, O_RDWR | O_CREAT | O_APPEND)) {
    // Some network file systems have no locks, and that is no reason to refuse the match.
    if (flock(file_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) throw in_use_error(path_);
    // A merge may have replaced the file between the opening and the lock.
    if (struct stat status{}; fstat(file_.get(), &status) == 0 && status.st_nlink == 0) throw in_use_error(path_);
}

Journal::~Journal() { fdatasync(file_.get()); }

void Journal::append(std::string_view lines) {
    if (std::exchange(torn_, true) && ftruncate(file_.get(), end_of_last_line(path_, file_)) != 0) fail_to_write(path_);
    while (!lines.empty()) {
        const ssize_t written = write(file_.get(), lines.data(), lines.size());
        if (written < 0 && errno != EINTR) fail_to_write(path_);
        lines.remove_prefix(std::max<ssize_t>(written, 0));
    }
    torn_ = false;
}

InputError in_use_error(const std::filesystem::path& path) {
    return InputError(fmt::format("{} is in use by a match that is still running", quote_path(path)));
}

Descriptor lock_folder(const std::filesystem::path& folder) {
    Descriptor held = open_for(folder, O_RDONLY | O_DIRECTORY);
    flock(held.get(), LOCK_EX);
    return held;
}

}  // namespace plyground
