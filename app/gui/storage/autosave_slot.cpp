#include "app/gui/storage/autosave_slot.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <string>
#include <system_error>

#include "core/files/file_io.hpp"

namespace plyground::gui {

AutosaveSlot::~AutosaveSlot() {
    if (lock_ >= 0) close(lock_);
}

void AutosaveSlot::claim(const std::filesystem::path& parent) {
    for (int number = 1;; ++number) {
        const std::filesystem::path folder = parent / std::to_string(number);
        make_folders(folder);
        const int lock = open((folder / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
        if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0) {
            folder_ = folder;
            lock_ = lock;
            return;
        }
        const int cause = errno;
        if (lock >= 0) close(lock);
        if (cause != EWOULDBLOCK) {
            throw FileError("can't lock " + quote_path(folder) + ": " + std::generic_category().message(cause));
        }
    }
}

}  // namespace plyground::gui
