#include "core/game/position.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/game/error.hpp"
#include "core/game/game.hpp"
#include "core/game/reading.hpp"
#include "core/game/text.hpp"

namespace plyground {
namespace {

/// `["a", "b"]` as `a, b`, and `"a b"` as `a b`.
std::string without_list_signs(std::string_view text) {
    constexpr std::string_view kSigns = "[]\"'";
    std::string bare(trim(text));
    const std::string_view inside = bare.starts_with('[') ? trim(std::string_view(bare).substr(1)) : bare;
    if (inside.starts_with('"') || inside.starts_with('\'') || inside == "]") {
        std::erase_if(bare, [&](char sign) { return kSigns.find(sign) != std::string_view::npos; });
    }
    return bare;
}

/// Takes `12.`, `12...` or `12)` off the front of a word, but leaves `1.5` whole.
std::string_view without_move_number(std::string_view word) {
    const std::size_t digits = word.find_first_not_of("0123456789");
    if (digits == 0 || digits == std::string_view::npos) return word;
    const std::size_t rest = std::min(word.find_first_not_of(".)", digits), word.size());
    return rest > digits && (rest == word.size() || !parse_real(word)) ? word.substr(rest) : word;
}

}  // namespace

Move parse_numbered_move(const Position& position, std::string_view text, std::size_t ply) {
    try {
        return position.parse_move(text);
    } catch (const InputError& error) {
        throw InputError(fmt::format("move {} {} is illegal: {}", ply, quote(text), error.what()));
    }
}

std::vector<std::string> split_moves(std::string_view text) {
    std::string cleaned = clean_notation(without_list_signs(text));
    std::ranges::replace_if(cleaned, [](char mark) { return mark == ',' || mark == ';'; }, ' ');
    const auto links = [](char mark) { return std::string_view("+-:/").find(mark) != std::string_view::npos; };
    std::vector<std::string> moves;
    bool linked = false;
    for (std::string_view word : split_words(cleaned)) {
        if (!linked) word = without_move_number(word);
        if (word.empty()) continue;
        const bool capture_sign = word == "x" || word == "X" || word == "×";
        if (moves.empty() || !(linked || capture_sign || links(word.front()))) moves.emplace_back();
        moves.back() += word;
        linked = capture_sign || links(word.back());
    }
    return moves;
}

TypedMoves read_typed_moves(const PositionPtr& position, std::string_view text) {
    if (const auto read = position->game().info().read_moves) return read(position, without_list_signs(text));
    return read_each_move(position, split_moves(text));
}

TypedMoves read_each_move(const PositionPtr& position, std::span<const std::string> moves) {
    TypedMoves typed{position};
    PositionPtr reached = position;
    for (const std::string& word : moves) {
        typed.moves.push_back(parse_numbered_move(*reached, word, typed.moves.size() + 1));
        reached = reached->after(typed.moves.back());
    }
    return typed;
}

Remarks position_remarks(const Position& position, std::string_view text) {
    const auto remarks = position.game().info().position_remarks;
    return remarks != nullptr ? remarks(position, clean_notation(text)) : Remarks();
}

Remarks unless_given(Remarks remarks, const Settings& given) {
    for (const Setting& setting : given) {
        const std::string named = to_lower(setting.key + '=' + setting.value);
        std::erase_if(remarks, [&](const std::string& remark) { return remark.ends_with(' ' + named); });
    }
    return remarks;
}

PositionPtr after_moves(PositionPtr position, std::string_view text) {
    const TypedMoves typed = read_typed_moves(position, text);
    position = typed.start;
    for (const Move move : typed.moves) position = position->after(move);
    return position;
}

PositionPtr after_legal_part(PositionPtr position, std::span<const std::string> line) {
    for (const std::string& text : line) {
        const std::vector<Move> moves = position->moves();
        const auto found = std::ranges::find(moves, text, [&](Move move) { return position->move_text(move); });
        if (found == moves.end()) break;
        position = position->after(*found);
    }
    return position;
}

std::vector<std::string> move_texts(const Position& position) {
    std::vector<std::string> texts;
    for (const Move move : position.moves()) texts.push_back(position.move_text(move));
    return texts;
}

}  // namespace plyground
