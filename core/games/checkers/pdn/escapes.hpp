#pragma once

#include <string>
#include <string_view>

// PDN has no way to write a brace in a comment or a line end in a tag. We write such characters as `&#125;`, which any
// other reader takes for plain text.

namespace plyground::checkers::pdn {

[[nodiscard]] std::string escape_comment(std::string_view text);
[[nodiscard]] std::string escape_tag_name(std::string_view text);
[[nodiscard]] std::string escape_tag_value(std::string_view text);

/// For a comment or a tag's name.
[[nodiscard]] std::string unescape(std::string_view text);
[[nodiscard]] std::string unescape_tag_value(std::string_view text);

}  // namespace plyground::checkers::pdn
