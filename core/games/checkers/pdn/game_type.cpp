#include "core/games/checkers/pdn/game_type.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/files/encoding.hpp"
#include "core/game/error.hpp"

namespace plyground::checkers::pdn {
namespace {

struct KnownType {
    /// In PDN 3.0; -1 where it has none.
    int number;
    std::string_view name;
    /// How the words that name it start.
    std::string_view stems;
    std::optional<Variant> variant;
};

/// Ours come last, since `American pool` and `Russian giveaway` are other games.
constexpr auto kKnownTypes = std::to_array<KnownType>({
    {-1, "giveaway draughts", "giveaway anti suicide losing poddavki поддавки"},
    {-1, "breakthrough draughts", "breakthrough brkthru"},
    {0, "chess"},
    {1, "Chinese chess"},
    {20, "International draughts", "international"},
    {22, "Italian draughts", "italian"},
    {23, "American pool checkers", "pool jamaican"},
    {24, "Spanish draughts", "spanish"},
    {27, "Canadian draughts", "canadian"},
    {28, "Portuguese draughts", "portuguese"},
    {29, "Czech draughts", "czech"},
    {30, "Turkish draughts", "turkish"},
    {31, "Thai draughts", "thai"},
    {40, "Frisian draughts", "frisian frysk"},
    {41, "Spantsiretti draughts", "spantsiretti"},
    {50, "Othello"},
    {26, "Brazilian draughts", "brazil бразильск", Variant::kBrazilian},
    {25, "Russian draughts", "russia shashki русск", Variant::kRussian},
    {21, "English draughts", "english american british checkers англииск чекерс", Variant::kEnglish},
});

const KnownType* type_called(std::string_view name) {
    std::string folded = fold_case(name);
    std::ranges::replace_if(folded, [](char sign) { return sign > 0 && (sign < 'a' || sign > 'z'); }, ' ');
    const std::vector<std::string_view> words = split_words(folded);
    for (const KnownType& type : kKnownTypes) {
        for (const std::string_view stem : split_words(type.stems)) {
            if (std::ranges::any_of(words, [&](std::string_view word) { return word.starts_with(stem); })) return &type;
        }
    }
    return nullptr;
}

[[noreturn]] void refuse_type(std::string_view tag, std::string_view value, const KnownType* type) {
    throw InputError(
        fmt::format("{} {} is another variant, {}{}; Plyground plays Russian (25), English (21) and "
                    "Brazilian (26) draughts",
                    tag, quote(value), type != nullptr ? type->name : "an unknown one",
                    type != nullptr && type->variant ? " on another board" : ""));
}

/// Reads `n2`: letters or numbers, and the first square's corner as the first player sees it. A board whose bottom left
/// square isn't played on is the mirror image of ours.
Layout layout_of(std::string_view notation, Side first, bool mirrored) {
    if (notation.size() != 2 || notation[1] < '0' || notation[1] > '3') return {};
    const int corner = notation[1] - '0';
    const bool right = ((corner % 2 == 1) != mirrored) != (first == kBlack);
    const bool top = (corner >= 2) != (first == kBlack);
    if (notation[0] == 'n') return {.numbers_from_right = right, .numbers_from_bottom = !top};
    return {.files_from_right = right, .ranks_from_top = top};
}

GameType read_game_type(std::string_view value) {
    const std::string cleaned = to_lower(clean_notation(value));
    std::vector<std::string_view> parts = split(cleaned, ',');
    const bool other_board = parts.size() >= 4 && (parts[2] != "8" || parts[3] != "8");
    const std::int64_t number = parse_integer(parts[0]).value_or(-1);
    const auto* const numbered = std::ranges::find(kKnownTypes, number, &KnownType::number);
    const KnownType* type = numbered != kKnownTypes.end() ? numbered : nullptr;
    if (number < 0) type = type_called(parts[0]);
    if (type == nullptr || !type->variant || other_board) refuse_type("GameType", value, type);

    parts.resize(6);
    GameType read{*type->variant};
    if (parts[1] == "w" || parts[1] == "b") read.first = parts[1] == "w" ? kWhite : kBlack;
    read.layout = layout_of(parts[4], read.first, parts[5] == "1");
    return read;
}

}  // namespace

std::optional<GameType> named_game_type(const Tags& tags) {
    const std::string_view value = trim(tag_value(tags, "GameType"));
    if (!value.empty() && value != "?" && value != "-") return read_game_type(value);
    for (const auto& [key, name] : tags) {
        // Some files give the opening here, so an unknown name says nothing.
        const KnownType* const type = to_lower(key) == "variant" ? type_called(name) : nullptr;
        if (type != nullptr && !type->variant) refuse_type(key, name, type);
        if (type != nullptr) return GameType{*type->variant};
    }
    return std::nullopt;
}

Side first_side(const Tags& tags, Variant variant) {
    const std::string cleaned = to_lower(clean_notation(tag_value(tags, "GameType")));
    const std::vector<std::string_view> parts = split(cleaned, ',');
    if (parts.size() > 1 && (parts[1] == "w" || parts[1] == "b")) return parts[1] == "w" ? kWhite : kBlack;
    return GameType{variant}.first;
}

std::string game_type_text(Variant variant, Side first) {
    std::string number = std::to_string(std::ranges::find(kKnownTypes, variant, &KnownType::variant)->number);
    if (first == GameType{variant}.first) return number;
    return number + (variant == Variant::kEnglish ? ",W,8,8,N2,0" : ",B,8,8,A3,0");
}

}  // namespace plyground::checkers::pdn
