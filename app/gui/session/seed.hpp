#pragma once

#include <cstdint>
#include <string_view>

namespace plyground::gui {

/// One that is short enough to read out and to type.
[[nodiscard]] std::uint64_t random_seed();

/// Throws InputError.
[[nodiscard]] std::uint64_t parse_seed(std::string_view text);

}  // namespace plyground::gui
