#pragma once

#include <string>

#include "core/game/error.hpp"

namespace plyground::test {

/// The message of the InputError that `action` throws, for EXPECT_THAT(refusal(...), HasSubstr(...)).
template <class Action>
[[nodiscard]] std::string refusal(const Action& action) {
    try {
        static_cast<void>(action());
    } catch (const InputError& error) {
        return error.what();
    }
    return "(accepted)";
}

}  // namespace plyground::test
