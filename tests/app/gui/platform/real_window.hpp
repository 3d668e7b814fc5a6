#pragma once

#include <gtest/gtest.h>
#include <sys/types.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/paths.hpp"

namespace plyground::test {

/// A program that is killed with this object. Both of its outputs go to one file.
class Process {
public:
    /// `settings` are `NAME=value` for its environment.
    Process(const std::vector<std::string>& command, const std::vector<std::string>& settings,
            std::filesystem::path output);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    void signal(int number) const;
    /// Returns the exit status, or 128 plus the signal that ended it.
    int wait();
    [[nodiscard]] std::string output() const;

private:
    pid_t id_ = -1;
    std::filesystem::path output_;
};

/// Polls for up to two minutes, and says whether the condition came to hold.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// Runs the real program on a display of its own, which Xvfb provides, and with folders of its own.
class RealWindowTest : public ::testing::Test {
protected:
    void SetUp() override;

    [[nodiscard]] Process launch(std::vector<std::string> arguments, const std::vector<std::string>& settings = {});
    /// Runs a tool such as xdotool on the same display, and returns its exit status.
    int run_tool(const std::vector<std::string>& command);
    [[nodiscard]] std::filesystem::path autosave(const std::string& name) const;

    ScratchFolder scratch;

private:
    std::optional<Process> server_;
    std::vector<std::string> environment_;
    int runs_ = 0;
};

}  // namespace plyground::test
