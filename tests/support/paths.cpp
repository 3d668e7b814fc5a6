#include "tests/support/paths.hpp"

#include <cerrno>
#include <cstdlib>
#include <string>
#include <system_error>

namespace plyground::test {

std::filesystem::path source_path(const std::filesystem::path& relative) { return PLYGROUND_SOURCE_DIR / relative; }

std::filesystem::path data_path(const std::filesystem::path& relative) { return source_path("tests/data") / relative; }

std::filesystem::path build_path(const std::filesystem::path& relative) { return PLYGROUND_BINARY_DIR / relative; }

ScratchFolder::ScratchFolder() {
    std::string name = std::filesystem::temp_directory_path() / "plyground-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::system_error(errno, std::generic_category(), name);
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace plyground::test
