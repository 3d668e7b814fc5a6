#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/agents/player.hpp"
#include "core/arena/grading.hpp"

namespace plyground {

/// A position and the moves that are right there.
struct SuiteTest {
    std::string name;
    PositionPtr start;
    /// From `start` to the position. The agent is sent them as its history.
    std::vector<std::string> moves;
    /// Makes an agent's luck what it was in the game that the test came from.
    std::uint64_t seed = 0;
    std::vector<std::string> right;

    [[nodiscard]] PositionPtr position() const;
};

/// A test of the position at `node`, with the moves that the judge finds right. One that the record grades as an
/// inaccuracy or worse is never among them. Nothing if the judge was stopped. Requires a game that is not over there.
[[nodiscard]] std::optional<SuiteTest> test_of_position(const Record& record, NodeId node, const Judge& judge);

/// Checks every position and move. Throws InputError, which names the file and the test.
[[nodiscard]] std::vector<SuiteTest> load_suite(const std::filesystem::path& path, const GameList& games);

/// Adds tests to a suite file, which is made if need be; one of the same position as an old one replaces it. Returns
/// the number of tests in the file. Throws InputError for a file that is not a suite and FileError, leaving it as it
/// was.
std::size_t add_to_suite(const std::filesystem::path& path, const std::vector<SuiteTest>& tests);

struct SuiteOutcome {
    /// Empty when the agent was stopped or at fault.
    std::string played;
    bool passed = false;
    std::optional<AgentFault> fault;
};

[[nodiscard]] SuiteOutcome run_test(const SuiteTest& test, Player& player, const Budget& budget);

}  // namespace plyground
