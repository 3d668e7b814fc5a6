#include "app/gui/platform/frame_costs.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <fstream>

#include "core/game/text.hpp"

namespace plyground::gui {
namespace {

double clock_ms(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// A number of /proc/self/stat, counting fields from 1 as proc(5) does.
double process_statistic(std::size_t field) {
    constexpr std::size_t kFirstAfterName = 3;
    std::string line;
    std::getline(std::ifstream("/proc/self/stat") >> std::ws, line);
    const std::vector<std::string_view> words = split_words(std::string_view(line).substr(line.rfind(')') + 1));
    return field - kFirstAfterName < words.size() ? parse_real(words[field - kFirstAfterName]).value_or(0) : 0;
}

std::string percentiles(std::vector<float> samples) {
    if (samples.empty()) return "null";
    std::ranges::sort(samples);
    const auto at = [&](std::size_t percent) { return samples[(samples.size() - 1) * percent / 100]; };
    return fmt::format(R"({{"p50":{:.3f},"p90":{:.3f},"p99":{:.3f},"max":{:.3f}}})", at(50), at(90), at(99), at(100));
}

}  // namespace

void FrameCosts::begin_frame() {
    wall_start_ = clock_ms(CLOCK_MONOTONIC);
    cpu_start_ = clock_ms(CLOCK_THREAD_CPUTIME_ID);
}

void FrameCosts::end_frame() {
    cpu_ms_.push_back(static_cast<float>(clock_ms(CLOCK_THREAD_CPUTIME_ID) - cpu_start_));
    wall_ms_.push_back(static_cast<float>(clock_ms(CLOCK_MONOTONIC) - wall_start_));
}

void FrameCosts::note_presented() {
    constexpr std::size_t kStartTimeField = 22;
    if (first_frame_ms_ > 0) return;
    // From the moment that the process began, so that loading the libraries counts.
    const double began_ms = process_statistic(kStartTimeField) * 1e3 / static_cast<double>(sysconf(_SC_CLK_TCK));
    first_frame_ms_ = clock_ms(CLOCK_BOOTTIME) - began_ms;
}

std::string FrameCosts::report() const {
    constexpr std::size_t kResidentPagesField = 24;
    constexpr double kMegabyte = 1 << 20;
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return fmt::format(
        R"({{"first_frame_ms":{:.0f},"frames":{},"build_ms":{},"build_cpu_ms":{},"resident_mb":{:.1f},"peak_mb":{:.1f}}})",
        first_frame_ms_, wall_ms_.size(), percentiles(wall_ms_), percentiles(cpu_ms_),
        process_statistic(kResidentPagesField) * static_cast<double>(sysconf(_SC_PAGESIZE)) / kMegabyte,
        static_cast<double>(usage.ru_maxrss) / 1024);
}

}  // namespace plyground::gui
