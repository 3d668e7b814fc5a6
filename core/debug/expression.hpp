#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/fields.hpp"

namespace plyground {

/// The syntax tree of a Condition.
struct Expression {
    enum class Kind : std::uint8_t {
        kLiteral,
        kField,
        kLength,
        kNot,
        kNegate,
        kOr,
        kAnd,
        kEqual,
        kUnequal,
        kLess,
        kAtMost,
        kMore,
        kAtLeast,
        kIn,
        kAdd,
        kSubtract,
        kMultiply,
        kDivide,
    };

    Kind kind = Kind::kLiteral;
    Field literal;
    std::string path;
    std::vector<Expression> operands;
    /// Where its own word or sign stands in the text.
    std::size_t offset = 0;
    std::size_t length = 0;
};

/// Throws ConditionError.
[[nodiscard]] Expression parse_expression(std::string_view text);

}  // namespace plyground
