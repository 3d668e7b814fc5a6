#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "core/agents/agent.hpp"
#include "core/agents/transcript.hpp"

namespace plyground {

/// Takes a bot's standard error a line at a time, on a thread of the bot's own. A flood is thinned out first.
using BotLog = std::function<void(std::string_view line)>;

/// An agent that is another program. It is started when it is first asked, and again after any fault.
/// Other threads may call everything but choose() at any time, and never wait.
class Bot final : public Agent {
public:
    /// The time for a move where the budget names none.
    static constexpr std::chrono::milliseconds kDefaultTime{1000};
    /// How late an answer may be, so that a bot can use all its time on a busy machine.
    static constexpr std::chrono::milliseconds kGrace{150};
    /// The time to start and answer `hello`, unless the time for a move is longer.
    static constexpr std::chrono::milliseconds kStartTime{10'000};

    explicit Bot(std::vector<std::string> command, BotLog log = {}, std::chrono::milliseconds start_time = kStartTime);
    ~Bot() override;
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;

    /// Throws FaultError.
    [[nodiscard]] Answer choose(const Turn& turn) override;

    /// What it answered to `hello`; empty before that.
    [[nodiscard]] std::string name() const;
    /// The lines both ways, with notes of starts and faults.
    [[nodiscard]] const Transcript& exchange() const { return exchange_; }
    /// Its standard error, kept apart so that a flood there doesn't push out the exchange.
    [[nodiscard]] const Transcript& errors() const { return errors_; }
    /// How long it took over the last request.
    [[nodiscard]] double last_seconds() const { return last_seconds_; }

    /// With the clock off it is never late. This holds for a request under way too.
    void set_clock(bool running);
    [[nodiscard]] bool clock() const { return clock_; }

    /// Runs the program afresh for the next request, or at once for one that is under way.
    void restart();

private:
    class Conversation;
    class Bell;

    [[nodiscard]] AgentFault end_with_fault(AgentFault fault);

    std::vector<std::string> command_;
    BotLog log_;
    std::chrono::milliseconds start_time_;
    Transcript exchange_;
    Transcript errors_;
    mutable std::mutex name_mutex_;
    std::string name_;
    std::atomic<bool> clock_ = true;
    std::atomic<bool> restart_wanted_ = false;
    std::atomic<double> last_seconds_ = 0;
    /// Ids go on across restarts.
    std::int64_t last_id_ = 0;
    bool ever_greeted_ = false;
    bool start_timed_out_ = false;
    std::unique_ptr<Bell> bell_;
    std::unique_ptr<Conversation> conversation_;
};

/// Throws InputError unless the command's program exists and may be run. It runs nothing.
void require_program(const std::vector<std::string>& command);

}  // namespace plyground
