#pragma once

// What this process has used.
namespace plyground {

/// Since the process began, so that loading its libraries counts.
[[nodiscard]] double process_age_ms();
/// Processor time of the calling thread.
[[nodiscard]] double thread_busy_ms();

[[nodiscard]] double resident_megabytes();
[[nodiscard]] double peak_megabytes();

/// The allocator would keep for good what a search has freed.
void return_free_memory();

}  // namespace plyground
