#pragma once

#include <filesystem>

namespace plyground {

// Plyground's own folders under the user's XDG folders, such as ~/.config/plyground. They may not exist yet: see
// make_folders(). These throw FileError if the user has neither the XDG variable nor a home.

/// Settings and layout.
[[nodiscard]] std::filesystem::path config_folder();
/// Autosave, recent files and the log.
[[nodiscard]] std::filesystem::path state_folder();
/// What can be made again, such as endgame tables.
[[nodiscard]] std::filesystem::path cache_folder();

}  // namespace plyground
