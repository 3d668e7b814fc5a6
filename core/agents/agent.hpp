#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <span>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "core/game/view.hpp"

namespace plyground {

/// What an agent says of its thinking.
struct AgentReport {
    /// The moves that it valued, best first. A built-in agent lists every legal move; others may list any, or none.
    Analysis analysis;
    std::string text;
    /// Numbers and texts of the agent's own, such as `depth`.
    Field fields = Field::group("");
};

/// All that an agent is told when its seat is to move.
struct Turn {
    const View& view;
    /// The moves since the start.
    std::span<const std::string> history;
    Budget budget;
    /// An agent that takes all its randomness from this plays the same move when it is asked again.
    std::uint64_t seed = 0;
    /// Every move needs a good value. Otherwise only the choice matters.
    bool rank_all = false;
    bool keep_tree = false;
    /// Takes snapshots on the way. May be empty.
    std::function<void(const AgentReport&)> on_progress;
};

struct Answer {
    /// One of the view's moves.
    Move move;
    AgentReport report;
};

/// Whoever picks moves. One thread at a time calls an agent, and it may be asked about any position in any order.
class Agent {
public:
    virtual ~Agent() = default;

    /// Should return, or throw anything, within 50 ms of the budget's stop. Any other exception is the agent's fault.
    [[nodiscard]] virtual Answer choose(const Turn& turn) = 0;
};

/// Why an agent gave no move, with all that it takes to see the failure again.
struct AgentFault {
    enum class Kind : std::uint8_t { kCannotStart, kCrashed, kLate, kFlooded, kMalformed, kIllegal };

    Kind kind = Kind::kCrashed;
    /// What it did, to follow its name: `exited with status 1`.
    std::string what;
    /// Its spec: `cmd:python3 bot.py`.
    std::string agent;
    /// The whole position, hidden cards included.
    std::string position;
    /// The last line sent to a bot, the last line that it sent, and the end of its standard error.
    std::string request;
    std::string reply;
    std::vector<std::string> error_lines;
    /// Slurm and systemd signal every process of a job, in any order. Until this time, what looks like a bot's fault
    /// may turn out to be the start of that, so nothing should count it or store it.
    std::chrono::steady_clock::time_point doubted_until{};

    [[nodiscard]] bool in_doubt() const { return std::chrono::steady_clock::now() < doubted_until; }
    /// Waits until the doubt is over. False if a stop comes first.
    [[nodiscard]] bool stands(const std::stop_token& stop) const;

    /// One line: the agent and what it did.
    [[nodiscard]] std::string summary() const;
    /// The summary, and a line for each of the other parts.
    [[nodiscard]] std::string details() const;
};

/// How an agent throws a fault that has more to it than a message.
class FaultError : public std::runtime_error {
public:
    explicit FaultError(AgentFault fault) : std::runtime_error(fault.what), fault_(std::move(fault)) {}
    [[nodiscard]] const AgentFault& fault() const { return fault_; }

private:
    AgentFault fault_;
};

}  // namespace plyground
