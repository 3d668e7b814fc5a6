#pragma once

#include <span>
#include <string_view>

namespace plyground::fuzz {

/// Feeds any bytes to one of our parsers.
struct Target {
    /// Also its folder of kept inputs in tests/data/fuzz/.
    std::string_view name;
    /// Says whether the input was accepted. Refusing it is fine; any exception that gets out is a bug.
    bool (*run)(std::string_view input);
};

[[nodiscard]] std::span<const Target> targets();

}  // namespace plyground::fuzz
