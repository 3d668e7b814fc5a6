#pragma once

#include <string>
#include <vector>

namespace plyground::gui {

/// What `--measure` reports.
class FrameCosts {
public:
    /// Around the building of a frame, which leaves out OpenGL's drawing of it.
    void begin_frame();
    void end_frame();
    /// After each frame has reached the screen.
    void note_presented();

    /// One JSON object.
    [[nodiscard]] std::string report() const;

private:
    double first_frame_ms_ = 0;
    double wall_start_ = 0;
    double cpu_start_ = 0;
    std::vector<float> wall_ms_;
    std::vector<float> cpu_ms_;
};

}  // namespace plyground::gui
