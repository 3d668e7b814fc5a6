#include "core/pdn/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/game/error.hpp"
#include "core/game/text.hpp"
#include "core/games/checkers/notation.hpp"

namespace plyground::pdn {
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

struct GameType {
    int number;
    std::string_view name;
    std::optional<checkers::Variant> variant;
};

constexpr auto kGameTypes = std::to_array<GameType>({
    {0, "chess"},
    {1, "Chinese chess"},
    {20, "International draughts"},
    {21, "English draughts", checkers::Variant::kEnglish},
    {22, "Italian draughts"},
    {23, "American pool checkers"},
    {24, "Spanish draughts"},
    {25, "Russian draughts", checkers::Variant::kRussian},
    {26, "Brazilian draughts", checkers::Variant::kBrazilian},
    {27, "Canadian draughts"},
    {28, "Portuguese draughts"},
    {29, "Czech draughts"},
    {30, "Turkish draughts"},
    {31, "Thai draughts"},
    {40, "Frisian draughts"},
    {41, "Spantsiretti draughts"},
    {50, "Othello"},
});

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
        {"½-½", kDrawn},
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

std::string usual_tag_name(std::string name) {
    static constexpr std::array<std::string_view, 9> kNames = {"Event", "Site",   "Date",     "Round", "White",
                                                               "Black", "Result", "GameType", "FEN"};
    const auto same_letter = [](char a, char b) { return (a | 0x20) == (b | 0x20); };
    for (const std::string_view usual : kNames) {
        if (std::ranges::equal(usual, name, same_letter)) return std::string(usual);
    }
    return name;
}

checkers::Variant variant_of_game_type(std::string_view value) {
    const std::string cleaned = clean_notation(value);
    const std::vector<std::string_view> parts = split(cleaned, ',');
    const auto* const type = std::ranges::find(kGameTypes, parse_integer(parts[0]).value_or(-1), &GameType::number);
    const bool other_board = parts.size() >= 4 && (parts[2] != "8" || parts[3] != "8");
    if (type != kGameTypes.end() && type->variant && !other_board) return *type->variant;
    throw InputError(
        fmt::format("GameType {} is another variant, {}{}; Plyground plays Russian (25), English (21) and "
                    "Brazilian (26) draughts",
                    quote(value), type != kGameTypes.end() ? type->name : "an unknown one",
                    type != kGameTypes.end() && type->variant ? " on another board" : ""));
}

int game_type_of(checkers::Variant variant) {
    return std::ranges::find(kGameTypes, variant, &GameType::variant)->number;
}

}  // namespace plyground::pdn
