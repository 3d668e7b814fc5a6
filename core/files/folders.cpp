#include "core/files/folders.hpp"

#include <fmt/core.h>
#include <pwd.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

#include "core/files/file_io.hpp"

namespace plyground {
namespace {

/// The XDG specification says to ignore a path that is not absolute.
std::filesystem::path absolute_or_empty(const char* path) { return path != nullptr && path[0] == '/' ? path : ""; }

std::filesystem::path home_folder() {
    std::filesystem::path home = absolute_or_empty(std::getenv("HOME"));
    if (!home.empty()) return home;
    passwd account{};
    passwd* found = nullptr;
    std::array<char, 4096> strings{};
    ::getpwuid_r(::getuid(), &account, strings.data(), strings.size(), &found);
    return absolute_or_empty(found != nullptr ? found->pw_dir : nullptr);
}

std::filesystem::path xdg_folder(const char* variable, const char* below_home) {
    const std::filesystem::path chosen = absolute_or_empty(std::getenv(variable));
    if (!chosen.empty()) return chosen / "plyground";
    const std::filesystem::path home = home_folder();
    if (home.empty()) throw FileError(fmt::format("there is no home folder: set HOME or {}", variable));
    return home / below_home / "plyground";
}

}  // namespace

std::filesystem::path config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }

std::filesystem::path state_folder() { return xdg_folder("XDG_STATE_HOME", ".local/state"); }

std::filesystem::path cache_folder() { return xdg_folder("XDG_CACHE_HOME", ".cache"); }

}  // namespace plyground
