#pragma once

#include <span>
#include <string>
#include <string_view>

namespace plyground {

/// The word as a POSIX shell must be given it; unchanged when it is safe as it is.
[[nodiscard]] std::string shell_quote(std::string_view word);

/// The words, quoted, with spaces between.
[[nodiscard]] std::string shell_line(std::span<const std::string> words);

}  // namespace plyground
