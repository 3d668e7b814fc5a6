#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <mutex>
#include <string>
#include <vector>

namespace plyground {

struct TranscriptLine {
    /// A note is the workbench's own: `started`, or a fault.
    enum class Kind : std::uint8_t { kSent, kReceived, kError, kNote };

    /// Counts from 1, and goes on when old lines are dropped.
    std::uint64_t number = 0;
    Kind kind = Kind::kNote;
    /// Since the transcript was made.
    double seconds = 0;
    /// A sent line is whole. The others are printable, and cut where they are very long.
    std::string text;
};

/// The latest lines of an exchange with a bot. Any thread may read it at any time.
class Transcript {
public:
    static constexpr std::size_t kMostLines = 2000;
    static constexpr std::size_t kMostBytes = std::size_t{2} << 20;

    void add(TranscriptLine::Kind kind, std::string text);

    /// The number of the newest line; 0 before the first.
    [[nodiscard]] std::uint64_t last_number() const;
    /// The lines still kept whose numbers are above `number`, oldest first.
    [[nodiscard]] std::vector<TranscriptLine> since(std::uint64_t number) const;

private:
    mutable std::mutex mutex_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::deque<TranscriptLine> lines_;
    std::size_t bytes_ = 0;
};

/// A bot's output made safe for a terminal, a panel and a JSON file: valid UTF-8 without control characters, cut with
/// `...` after `longest` bytes.
[[nodiscard]] std::string printable(std::string_view text, std::size_t longest);

}  // namespace plyground
