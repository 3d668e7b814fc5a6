#include "core/game/budget.hpp"

#include <sched.h>

#include <algorithm>
#include <exception>
#include <thread>
#include <utility>
#include <vector>

namespace plyground {

Meter::Meter(Budget budget) : budget_(std::move(budget)) {}

bool Meter::spend(std::uint64_t nodes) {
    const std::uint64_t spent = nodes_.fetch_add(nodes, std::memory_order_relaxed) + nodes;
    if (budget_.stop.stop_requested() || (budget_.nodes && spent >= *budget_.nodes) ||
        (budget_.time && std::chrono::steady_clock::now() - start_ >= *budget_.time)) {
        finish();
    }
    return !exhausted();
}

bool Meter::report_due() {
    constexpr double kSecondsBetweenReports = 0.1;
    const double now = seconds();
    double due = next_report_.load(std::memory_order_relaxed);
    return now >= due && next_report_.compare_exchange_strong(due, now + kSecondsBetweenReports);
}

double Meter::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

double Meter::share_spent() const {
    const auto share = [](double spent, double limit) { return spent >= limit ? 1.0 : spent / limit; };
    const double of_nodes =
        budget_.nodes ? share(static_cast<double>(nodes()), static_cast<double>(*budget_.nodes)) : 0;
    const double of_time = budget_.time ? share(seconds(), std::chrono::duration<double>(*budget_.time).count()) : 0;
    return std::max(of_nodes, of_time);
}

int core_count() {
    // Under taskset or a batch scheduler, only the granted cores count.
    cpu_set_t granted;
    if (sched_getaffinity(0, sizeof granted, &granted) == 0) return CPU_COUNT(&granted);
    return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

void run_on_threads(int threads, const std::function<void(int)>& work) {
    std::vector<std::exception_ptr> errors(std::max(threads, 1));
    const auto guarded = [&](int index) {
        try {
            work(index);
        } catch (...) {
            errors[index] = std::current_exception();
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (int index = 1; index < threads; ++index) helpers.emplace_back(guarded, index);
        guarded(0);
    }
    for (const std::exception_ptr& error : errors) {
        if (error) std::rethrow_exception(error);
    }
}

}  // namespace plyground
