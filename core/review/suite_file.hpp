#pragma once

#include <filesystem>
#include <vector>

#include "core/review/suite.hpp"

namespace plyground {

/// Checks every position and move. Throws InputError, which names the file and the test.
[[nodiscard]] std::vector<SuiteTest> load_suite(const std::filesystem::path& path, const GameList& games);

/// Throws what add_to_suite() would for the file as it is, so that no work is spent on tests for it. Changes nothing.
void check_suite_file(const std::filesystem::path& path);

/// Adds tests to a suite file, which is made if need be; one of the same position as an old one replaces it. Returns
/// the number of tests in the file. Throws InputError for a file that is not a suite and FileError, leaving it as it
/// was.
std::size_t add_to_suite(const std::filesystem::path& path, const std::vector<SuiteTest>& tests);

}  // namespace plyground
