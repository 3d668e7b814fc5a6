#include "app/gui/session/log.hpp"

#include <spdlog/details/os.h>
#include <spdlog/logger.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/sinks/rotating_file_sink.h>

#include <mutex>
#include <utility>

namespace plyground::gui {
namespace {

constexpr std::size_t kMostLogLines = 5000;
constexpr std::size_t kLongestLogLine = 4000;
/// Starts a line that may name hidden cards. The panel has an eye in its place.
constexpr std::string_view kRevealing = "[all-seeing] ";

void append_line(std::deque<LogLine>& lines, LogLine line) {
    lines.push_back(std::move(line));
    if (lines.size() > kMostLogLines) lines.pop_front();
}

}  // namespace

/// Holds lines from any thread until the window takes them.
class Log::PanelSink final : public spdlog::sinks::base_sink<std::mutex> {
public:
    std::deque<LogLine> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(waiting_, {});
    }

private:
    void sink_it_(const spdlog::details::log_msg& message) override {
        const std::tm time = spdlog::details::os::localtime(spdlog::log_clock::to_time_t(message.time));
        const std::string_view text(message.payload.data(), message.payload.size());
        const bool reveals = text.starts_with(kRevealing);
        append_line(waiting_, {written_++, static_cast<Level>(message.level - spdlog::level::debug),
                               fmt::format("{:02}:{:02}:{:02}", time.tm_hour, time.tm_min, time.tm_sec),
                               std::string(text.substr(reveals ? kRevealing.size() : 0)), reveals});
    }
    void flush_() override {}

    std::deque<LogLine> waiting_;
    std::uint64_t written_ = 0;
};

Log::Log() : sink_(std::make_shared<PanelSink>()), logger_(std::make_shared<spdlog::logger>("plyground", sink_)) {
    logger_->set_level(spdlog::level::debug);
    logger_->flush_on(spdlog::level::info);
    // A full disk is reported by the autosave. The log need not repeat it for every line.
    logger_->set_error_handler([](const std::string& /*message*/) {});
}

void Log::keep_in(const std::string& path) {
    constexpr std::size_t kBytesInAFile = std::size_t{1} << 20;
    constexpr std::size_t kOlderFiles = 3;
    const auto file = std::make_shared<spdlog::sinks::rotating_file_sink_mt>(path, kBytesInAFile, kOlderFiles);
    file->set_pattern("%Y-%m-%d %H:%M:%S.%e [%P] %l: %v");
    logger_->sinks().push_back(file);
}

void Log::write(Level level, std::string_view message, bool reveals) const {
    logger_->log(static_cast<spdlog::level::level_enum>(static_cast<int>(level) + spdlog::level::debug), "{}{}",
                 reveals ? kRevealing : "", message.substr(0, kLongestLogLine));
}

const std::deque<LogLine>& Log::lines() {
    for (LogLine& line : sink_->take()) append_line(lines_, std::move(line));
    return lines_;
}

void Log::clear() {
    sink_->take();
    lines_.clear();
}

}  // namespace plyground::gui
