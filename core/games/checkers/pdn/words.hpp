#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

// What single words of PDN mean.

namespace plyground::checkers::pdn {

inline constexpr std::string_view kFirstWins = "1-0";
inline constexpr std::string_view kSecondWins = "0-1";
inline constexpr std::string_view kDrawn = "1/2-1/2";
inline constexpr std::string_view kNoResult = "*";

/// Lower case, with no spaces, and with long dashes, `×` and Cyrillic look-alikes as plain ASCII.
[[nodiscard]] std::string plain_word(std::string_view word);

/// `1-0`, `0-1`, `1/2-1/2`, `0-0` or `*` for any spelling of a result, such as `2:0`; empty for any other plain word.
[[nodiscard]] std::string_view result_of(std::string_view plain);

/// `$16` for `±`; empty for a word that is no evaluation sign.
[[nodiscard]] std::string_view evaluation_mark(std::string_view plain);

/// Whether a plain word is `d4`, `22` or the `c` of book notation.
[[nodiscard]] bool looks_like_square(std::string_view plain);
/// Whether it is squares joined as in a move, legal or not.
[[nodiscard]] bool looks_like_move(std::string_view plain);

/// Whether it is `x`, `#` or `+`, which mark a win after the last move.
[[nodiscard]] bool is_win_mark(std::string_view plain);

// These two take a word as written.

/// Whether it may be a misspelt move, such as `f6-`, `c3` or `11-155`, and so must not pass for prose.
[[nodiscard]] bool resembles_move(std::string_view word);
/// Whether it is a word of some language, and can't be what is left of a move.
[[nodiscard]] bool is_language(std::string_view word);

[[nodiscard]] constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
[[nodiscard]] constexpr bool is_move_separator(char letter) { return letter == '-' || letter == ':' || letter == 'x'; }

/// The usual spelling of a well-known tag's name in any letter case; any other as it is.
[[nodiscard]] std::string usual_tag_name(std::string name);

inline void add_once(std::vector<std::string>& lines, std::string_view line) {
    if (std::ranges::find(lines, line) == lines.end()) lines.emplace_back(line);
}

}  // namespace plyground::checkers::pdn
