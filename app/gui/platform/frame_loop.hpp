#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "app/gui/platform/os_window.hpp"
#include "app/gui/workbench/workbench.hpp"

namespace plyground::gui {

/// Draws frames when there is something new to show, and sleeps otherwise.
class FrameLoop {
public:
    FrameLoop(OsWindow& window, Workbench& workbench) : window_(window), workbench_(workbench) {}

    /// Builds frames without showing them, until the focused game is dealt and the windows are in place.
    void settle();
    /// Until the person quits.
    void run();
    /// Draws without pause, and returns the costs as JSON.
    [[nodiscard]] std::string measure(double seconds);
    /// Waits for a hint, and for whatever else is at work.
    void take_screenshot(const std::string& path);

private:
    [[nodiscard]] double now() const;
    /// Says whether there was input.
    bool wait(std::optional<double> seconds);
    void build_frame();

    OsWindow& window_;
    Workbench& workbench_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    double last_frame_ = -1;
};

}  // namespace plyground::gui
