#include "core/platform/usage.hpp"

#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#include <ctime>
#include <fstream>
#include <sstream>
#include <string>

namespace plyground {
namespace {

double clock_ms(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// A number of /proc/self/stat, counting fields from 1 as proc(5) does.
double process_statistic(int field) {
    constexpr int kFirstAfterName = 3;
    std::string text;
    std::getline(std::ifstream("/proc/self/stat") >> std::ws, text);
    std::istringstream fields(text.substr(text.rfind(')') + 1));
    for (int passed = kFirstAfterName; passed < field; ++passed) fields >> text;
    double number = 0;
    fields >> number;
    return number;
}

}  // namespace

double process_age_ms() {
    constexpr int kStartTimeField = 22;
    return clock_ms(CLOCK_BOOTTIME) -
           process_statistic(kStartTimeField) * 1e3 / static_cast<double>(sysconf(_SC_CLK_TCK));
}

double thread_busy_ms() { return clock_ms(CLOCK_THREAD_CPUTIME_ID); }

double resident_megabytes() {
    constexpr int kResidentPagesField = 24;
    return process_statistic(kResidentPagesField) * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

void return_free_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

}  // namespace plyground
