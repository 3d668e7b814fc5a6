#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace plyground {

/// Turns the bytes of a text file into UTF-8 with `\n` for every line end, no byte-order mark and no DOS end-of-file
/// mark. Reads UTF-8, UTF-16 in either order with or without a mark, Windows-1251, CP866 and Windows-1252.
/// Throws InputError for bytes that are not text.
[[nodiscard]] std::string decode_text(std::string bytes);

[[nodiscard]] constexpr bool is_utf8_continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

/// The number of characters in UTF-8 text, which for Latin and Cyrillic is its width on a terminal.
[[nodiscard]] std::size_t character_count(std::string_view text);

/// Lowers Latin and Cyrillic letters, and reads ё as е, for searching.
[[nodiscard]] std::string fold_case(std::string_view text);

/// `line 3, column 14` for a byte offset into UTF-8 text.
[[nodiscard]] std::string place_in_text(std::string_view text, std::size_t offset);

}  // namespace plyground
