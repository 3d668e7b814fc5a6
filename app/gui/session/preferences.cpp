#include "app/gui/session/preferences.hpp"

#include <algorithm>

namespace plyground::gui {

Budget Preferences::budget() const {
    return {.time = std::chrono::milliseconds(hint_ms),
            .threads = threads > 0 ? threads : std::max(1, core_count() - 1),
            .memory_bytes = static_cast<std::size_t>(memory_mb) << 20};
}

void Preferences::keep_in_range() {
    zoom = std::clamp(zoom, kLeastZoom, kMostZoom);
    hint_ms = std::clamp(hint_ms, kLeastHintMs, kMostHintMs);
    threads = std::clamp(threads, 0, core_count());
    memory_mb = std::clamp(memory_mb, kLeastMemoryMb, kMostMemoryMb);
}

void Preferences::remember_file(const std::string& path) {
    constexpr std::size_t kMostRecentFiles = 10;
    std::erase(recent_files, path);
    recent_files.insert(recent_files.begin(), path);
    if (recent_files.size() > kMostRecentFiles) recent_files.resize(kMostRecentFiles);
}

}  // namespace plyground::gui
