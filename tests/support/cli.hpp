#pragma once

#include <string>
#include <vector>

#include "core/game/json.hpp"
#include "tests/support/paths.hpp"

namespace plyground::test {

struct Finished {
    int status = 0;
    std::string output;
    std::string errors;

    /// The output, which must be one JSON value.
    [[nodiscard]] Json json() const;
};

/// Runs the real plyground-cli in a scratch folder of its own.
class Cli {
public:
    [[nodiscard]] Finished operator()(const std::vector<std::string>& arguments) const;
    /// Runs a script in `sh`, with the program on the PATH.
    [[nodiscard]] Finished shell(const std::string& script) const;

    [[nodiscard]] const ScratchFolder& folder() const { return folder_; }

private:
    ScratchFolder folder_;
};

}  // namespace plyground::test
