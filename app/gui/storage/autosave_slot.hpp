#pragma once

#include <filesystem>

#include "core/platform/descriptor.hpp"

namespace plyground::gui {

/// A folder for one window's autosave, locked for as long as the window lives. The first window gets `1`, a second one
/// that is open at the same time `2`, and so on. The system frees the lock however the process ends.
class AutosaveSlot {
public:
    /// Takes the first free folder below `parent`. Throws FileError.
    void claim(const std::filesystem::path& parent);

    /// Empty until one is claimed.
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

private:
    std::filesystem::path folder_;
    Descriptor lock_;
};

}  // namespace plyground::gui
