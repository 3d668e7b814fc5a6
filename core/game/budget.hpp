#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

namespace plyground {

/// What a search may spend. With neither time nor nodes it runs until it has a proof or is stopped.
struct Budget {
    std::optional<std::chrono::milliseconds> time;
    /// With a node budget, no time and one thread, a search gives the same result on every run.
    std::optional<std::uint64_t> nodes;
    int threads = 1;
    std::size_t memory_bytes = std::size_t{1} << 30;
    /// A search answers with its best so far within 50 ms of a stop.
    std::stop_token stop;
};

/// Counts one search's spending against its budget. Threads may share it.
class Meter {
public:
    explicit Meter(Budget budget);

    /// Adds to the count and says whether the search may go on. It reads the clock, so call it once for a batch of
    /// nodes that takes between 10 microseconds and a millisecond.
    bool spend(std::uint64_t nodes);

    /// Whether spend() has said no, or finish() was called. Cheap enough for every node.
    [[nodiscard]] bool exhausted() const { return exhausted_.load(std::memory_order_relaxed); }

    /// Ends the search early, as when one thread has the answer.
    void finish() { exhausted_.store(true, std::memory_order_relaxed); }

    /// True about ten times a second, for one caller each time: the moment to report progress.
    [[nodiscard]] bool report_due();

    [[nodiscard]] const Budget& budget() const { return budget_; }
    [[nodiscard]] std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
    [[nodiscard]] double seconds() const;

    /// The share of the budget that is gone, from 0 to 1; 0 when it has no limit.
    [[nodiscard]] double share_spent() const;

private:
    Budget budget_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::atomic<std::uint64_t> nodes_ = 0;
    std::atomic<double> next_report_ = 0.05;
    std::atomic<bool> exhausted_ = false;
};

[[nodiscard]] int core_count();

/// Runs work(0) on this thread and work(1) to work(threads - 1) on others, waits for all, and rethrows the first error.
void run_on_threads(int threads, const std::function<void(int)>& work);

}  // namespace plyground
