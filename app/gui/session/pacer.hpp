#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

namespace plyground::gui {

/// The window draws a frame only after input, or when someone asks here.
class Pacer {
public:
    /// `wake` interrupts the frame loop's wait, from any thread.
    explicit Pacer(std::function<void()> wake) : wake_(std::move(wake)) {}

    /// From any thread: there is something new to show.
    void wake() const {
        if (wake_) wake_();
    }

    /// From the window's thread: draw again in this many seconds at the latest. It holds for one wait only, so ask in
    /// every frame for as long as it matters.
    void frame_within(double seconds) { wait_ = std::min(wait_.value_or(seconds), seconds); }

    /// For the frame loop: how long it may sleep. Nothing means until the next event.
    [[nodiscard]] std::optional<double> take_wait() { return std::exchange(wait_, std::nullopt); }

private:
    std::function<void()> wake_;
    std::optional<double> wait_;
};

}  // namespace plyground::gui
