#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <string_view>

namespace spdlog {
class logger;  // NOLINT(readability-identifier-naming): the name is spdlog's.
}

namespace plyground::gui {

enum class Level : std::uint8_t { kDebug, kInfo, kWarning, kError };

struct LogLine {
    /// Counts up from 0, and goes on counting when old lines are dropped.
    std::uint64_t number;
    Level level;
    std::string time;
    std::string text;
    /// It may name hidden cards.
    bool reveals;
};

/// The program's log: its latest lines for the Log panel, and all of them in a rotating file.
class Log {
public:
    Log();

    /// Starts writing to this file too. Call it before any other thread logs. Throws if the file can't be opened.
    void keep_in(const std::string& path);

    /// From any thread.
    void write(Level level, std::string_view message, bool reveals = false) const;

    /// From the window's thread: the latest lines, oldest first.
    [[nodiscard]] const std::deque<LogLine>& lines();
    void clear();

private:
    class PanelSink;

    std::shared_ptr<PanelSink> sink_;
    std::shared_ptr<spdlog::logger> logger_;
    std::deque<LogLine> lines_;
};

}  // namespace plyground::gui
