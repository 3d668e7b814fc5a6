#pragma once

#include <filesystem>

namespace plyground::test {

/// A file of the checkout, such as `examples/bot.py`.
[[nodiscard]] std::filesystem::path source_path(const std::filesystem::path& relative);

/// A file under tests/data/.
[[nodiscard]] std::filesystem::path data_path(const std::filesystem::path& relative);

/// A file of this build, such as `bin/plyground-cli`.
[[nodiscard]] std::filesystem::path build_path(const std::filesystem::path& relative);

/// A new empty folder, which goes with this object.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

}  // namespace plyground::test
