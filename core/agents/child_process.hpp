#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <thread>

#include "core/agents/descriptor.hpp"

namespace plyground {

/// A program that is spoken to in lines and can never block its caller. It ends with this object, and so does all that
/// it started; keeper.hpp says how.
class ChildProcess {
public:
    using Clock = std::chrono::steady_clock;
    using ErrorLines = std::function<void(std::string_view)>;

    struct Ending {
        /// False if the program could not be run at all.
        bool ran = true;
        /// `exited with status 1`.
        std::string what;
    };

    /// `on_error` gets each line of standard error, on another thread. Throws InputError or std::system_error.
    ChildProcess(std::span<const std::string> command, ErrorLines on_error);
    /// Kills it, and returns once the last of its standard error has been passed on.
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// Queues a line. What doesn't fit in the pipe now is written by wait().
    void send(std::string_view line);

    /// The next whole line that wait() has read, without its end. It is good until the next call of wait().
    [[nodiscard]] std::optional<std::string_view> next_line();
    /// What has been read beyond the lines that were taken.
    [[nodiscard]] std::string_view unfinished() const { return std::string_view(received_).substr(taken_); }

    /// Sleeps until there is output, the program ends, the descriptor `wake` can be read, or the time comes.
    void wait(std::optional<Clock::time_point> until, int wake = -1);

    /// Set once the program has ended and all its output has been read.
    [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }

    /// Closes its input, and gives it a while to end by itself.
    void let_finish(std::chrono::milliseconds patience);

private:
    void write_queued();
    void read_output();
    void read_ending();

    Descriptor input_;
    /// While this end stays open too, writing to a dead child can't raise SIGPIPE.
    Descriptor input_far_end_;
    Descriptor output_;
    Descriptor lifeline_;
    pid_t keeper_ = -1;
    std::string queued_;
    std::string received_;
    std::size_t taken_ = 0;
    std::optional<Ending> ending_;
    std::jthread error_reader_;
};

/// The path of a program, found as a shell would. Throws InputError if it can't be run.
[[nodiscard]] std::string find_program(const std::string& name);

}  // namespace plyground
