#include "core/files/shell_words.hpp"

#include <algorithm>

namespace plyground {

std::string shell_quote(std::string_view word) {
    const auto is_safe = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
               (letter >= '0' && letter <= '9') ||
               std::string_view("_-+=:,./@%").find(letter) != std::string_view::npos;
    };
    // zsh expands a word that starts with `=`.
    if (!word.empty() && word.front() != '=' && std::ranges::all_of(word, is_safe)) return std::string(word);
    std::string quoted = "'";
    for (const char letter : word) quoted += letter == '\'' ? std::string_view("'\\''") : std::string_view(&letter, 1);
    return quoted + '\'';
}

std::string shell_line(std::span<const std::string> words) {
    std::string line;
    for (const std::string& word : words) line += (line.empty() ? "" : " ") + shell_quote(word);
    return line;
}

}  // namespace plyground
