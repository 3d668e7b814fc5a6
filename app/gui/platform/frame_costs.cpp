#include "app/gui/platform/frame_costs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "core/platform/usage.hpp"

namespace plyground::gui {
namespace {

double wall_clock_ms() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

std::string percentiles(std::vector<float> samples) {
    if (samples.empty()) return "null";
    std::ranges::sort(samples);
    const auto at = [&](std::size_t percent) { return samples[(samples.size() - 1) * percent / 100]; };
    return fmt::format(R"({{"p50":{:.3f},"p90":{:.3f},"p99":{:.3f},"max":{:.3f}}})", at(50), at(90), at(99), at(100));
}

}  // namespace

void FrameCosts::begin_frame() {
    wall_start_ = wall_clock_ms();
    cpu_start_ = thread_busy_ms();
}

void FrameCosts::end_frame() {
    cpu_ms_.push_back(static_cast<float>(thread_busy_ms() - cpu_start_));
    wall_ms_.push_back(static_cast<float>(wall_clock_ms() - wall_start_));
}

void FrameCosts::note_presented() {
    if (first_frame_ms_ == 0) first_frame_ms_ = process_age_ms();
}

std::string FrameCosts::report() const {
    return fmt::format(
        R"({{"first_frame_ms":{:.0f},"frames":{},"build_ms":{},"build_cpu_ms":{},"resident_mb":{:.1f},"peak_mb":{:.1f}}})",
        first_frame_ms_, wall_ms_.size(), percentiles(wall_ms_), percentiles(cpu_ms_), resident_megabytes(),
        peak_megabytes());
}

}  // namespace plyground::gui
