#include "core/games/checkers/pdn/words.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "core/game/text.hpp"
#include "core/games/checkers/notation.hpp"

namespace plyground::checkers::pdn {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

std::string_view meaning_in(std::span<const Spelling> spellings, std::string_view word) {
    const auto found = std::ranges::find(spellings, word, &Spelling::first);
    return found != spellings.end() ? found->second : std::string_view();
}

bool is_file_letter(char letter) { return letter >= 'a' && letter <= 'h'; }

/// The length of the square that `text` starts with, or 0.
std::size_t square_length(std::string_view text) {
    if (text.empty()) return 0;
    const bool digit_follows = text.size() > 1 && is_digit(text[1]);
    return is_file_letter(text[0]) || is_digit(text[0]) ? 1 + std::size_t{digit_follows} : 0;
}

}  // namespace

std::string plain_word(std::string_view word) { return checkers::plain_spelling(clean_notation(word)); }

std::string_view result_of(std::string_view plain) {
    static constexpr auto kResults = std::to_array<Spelling>({
        {"1-0", kFirstWins},
        {"2-0", kFirstWins},
        {"0-1", kSecondWins},
        {"0-2", kSecondWins},
        {"1/2-1/2", kDrawn},
        {"1-1", kDrawn},
        {"1/2", kDrawn},
        {"0.5-0.5", kDrawn},
        {"0,5-0,5", kDrawn},
        {"0-0", "0-0"},
        {"*", kNoResult},
    });
    std::string dashed(plain);
    std::ranges::replace(dashed, ':', '-');
    return meaning_in(kResults, dashed);
}

std::string_view evaluation_mark(std::string_view plain) {
    static constexpr auto kMarks = std::to_array<Spelling>({
        {"=", "$10"},
        {"∞", "$13"},
        {"+=", "$14"},
        {"+/=", "$14"},
        {"=+", "$15"},
        {"=/+", "$15"},
        {"±", "$16"},
        {"+/-", "$16"},
        {"∓", "$17"},
        {"-/+", "$17"},
        {"+-", "$18"},
        {"-+", "$19"},
    });
    return meaning_in(kMarks, plain);
}

bool looks_like_square(std::string_view plain) { return !plain.empty() && square_length(plain) == plain.size(); }

bool looks_like_move(std::string_view plain) {
    const std::size_t origin = square_length(plain);
    if (origin == 0 || origin == plain.size()) return false;
    for (plain.remove_prefix(origin); !plain.empty();) {
        const bool separated = is_move_separator(plain[0]);
        if (separated) plain.remove_prefix(1);
        const std::size_t length = square_length(plain);
        if (length == 0 || !is_digit(plain[length - 1]) || (!separated && is_digit(plain[0]))) return false;
        plain.remove_prefix(length);
    }
    return true;
}

bool is_win_mark(std::string_view plain) { return plain == "x" || plain == "#" || plain == "+" || plain == "++"; }

bool resembles_move(std::string_view word) {
    if (std::ranges::none_of(word, is_digit)) return false;
    const std::string plain = plain_word(word);
    for (std::size_t index = 1; index < plain.size(); ++index) {
        const char before = plain[index - 1];
        const bool lone_letter = before >= 'a' && (index == 1 || plain[index - 2] < 'a');
        if (is_digit(plain[index]) && (lone_letter || is_move_separator(before))) return true;
        if (is_digit(before) && is_move_separator(plain[index])) return true;
    }
    return false;
}

bool is_language(std::string_view word) {
    const std::string plain = plain_word(word);
    const auto is_letter = [](char sign) { return (sign >= 'a' && sign <= 'z') || (sign & 0x80) != 0; };
    const auto beyond_notation = [&](char sign) { return is_letter(sign) && !is_file_letter(sign) && sign != 'x'; };
    return std::ranges::count_if(plain, is_letter) >= 2 && std::ranges::any_of(plain, beyond_notation) &&
           !resembles_move(word);
}

std::string usual_tag_name(std::string name) {
    static constexpr std::array<std::string_view, 9> kNames = {"Event", "Site",   "Date",     "Round", "White",
                                                               "Black", "Result", "GameType", "FEN"};
    const auto same_letter = [](char a, char b) { return (a | 0x20) == (b | 0x20); };
    for (const std::string_view usual : kNames) {
        if (std::ranges::equal(usual, name, same_letter)) return std::string(usual);
    }
    return name;
}

}  // namespace plyground::checkers::pdn
