#include "core/platform/descriptor.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace plyground {
namespace {

struct stat status_of(int descriptor) {
    struct stat status{};
    require_success(::fstat(descriptor, &status) == 0);
    return status;
}

}  // namespace

void require_success(bool succeeded) {
    if (!succeeded) throw std::system_error(errno, std::generic_category());
}

Descriptor::Descriptor(const std::filesystem::path& path, Use use)
    : Descriptor(::open(path.c_str(), O_CLOEXEC | (use == Use::kRead ? O_RDONLY : O_RDWR | O_CREAT | O_APPEND),
                        DEFFILEMODE)) {}

Descriptor::Descriptor(int number) : number_(number) { require_success(number >= 0); }

Descriptor::~Descriptor() {
    if (number_ >= 0) ::close(number_);
}

std::size_t Descriptor::read(std::span<char> into) const {
    const ssize_t count = TEMP_FAILURE_RETRY(::read(number_, into.data(), into.size()));
    require_success(count >= 0);
    return count;
}

void Descriptor::seek(std::uint64_t offset) const { require_success(::lseek(number_, offset, SEEK_SET) >= 0); }

void Descriptor::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = TEMP_FAILURE_RETRY(::write(number_, bytes.data(), bytes.size()));
        require_success(written >= 0);
        bytes.remove_prefix(written);
    }
}

void Descriptor::truncate(std::uint64_t size) const { require_success(::ftruncate(number_, size) == 0); }

void Descriptor::try_sync() const { ::fsync(number_); }

std::uint64_t Descriptor::size() const { return status_of(number_).st_size; }

bool Descriptor::is_nameless() const { return status_of(number_).st_nlink == 0; }

void Descriptor::lock() const { ::flock(number_, LOCK_EX); }

bool Descriptor::try_lock() const { return ::flock(number_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

}  // namespace plyground
