#include "core/games/checkers/pdn/escapes.hpp"

#include <fmt/core.h>

#include "core/game/text.hpp"

namespace plyground::checkers::pdn {
namespace {

constexpr std::string_view kEscapeStart = "&#";

/// Escapes `special` and control characters, but for those in `allowed`. Readers trim, so white space at an end too.
std::string escape(std::string_view text, std::string_view special, std::string_view allowed, bool ends_too) {
    std::string escaped;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const auto byte = static_cast<unsigned char>(text[index]);
        const bool control = byte < ' ' && allowed.find(text[index]) == std::string_view::npos;
        const bool at_end = ends_too && byte <= ' ' && (index == 0 || index + 1 == text.size());
        if (control || at_end || special.find(text[index]) != std::string_view::npos ||
            text.substr(index).starts_with(kEscapeStart)) {
            escaped += fmt::format("&#{};", byte);
        } else {
            escaped += text[index];
        }
    }
    return escaped;
}

}  // namespace

std::string escape_comment(std::string_view text) { return escape(text, "{}", "\n\t", true); }

std::string escape_tag_name(std::string_view text) { return text.empty() ? "_" : escape(text, " \"[]", "", false); }

std::string escape_tag_value(std::string_view text) {
    std::string escaped;
    for (const char letter : escape(text, "", "", false)) {
        if (letter == '"' || letter == '\\') escaped += '\\';
        escaped += letter;
    }
    return escaped;
}

std::string unescape(std::string_view text) {
    constexpr std::size_t kLongestEscape = std::string_view("&#125;").size();
    std::string plain;
    for (std::size_t start = 0; (start = text.find(kEscapeStart)) != std::string_view::npos;) {
        plain += text.substr(0, start);
        text.remove_prefix(start);
        const std::size_t end = text.substr(0, kLongestEscape).find(';');
        const std::int64_t code =
            end == std::string_view::npos ? -1 : parse_integer(text.substr(2, end - 2)).value_or(-1);
        const bool is_escape = code >= 0 && code < 0x80;
        plain += is_escape ? static_cast<char>(code) : '&';
        text.remove_prefix(is_escape ? end + 1 : 1);
    }
    return plain += text;
}

std::string unescape_tag_value(std::string_view text) {
    if (text.find('\\') == std::string_view::npos) return unescape(text);
    std::string plain;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const std::string_view pair = text.substr(index, 2);
        if (pair == "\\\"" || pair == "\\\\") ++index;
        plain += text[index];
    }
    return unescape(plain);
}

}  // namespace plyground::checkers::pdn
