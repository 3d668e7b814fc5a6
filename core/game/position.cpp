#include "core/game/position.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/game/error.hpp"
#include "core/game/text.hpp"

namespace plyground {

Move parse_numbered_move(const Position& position, std::string_view text, std::size_t ply) {
    try {
        return position.parse_move(text);
    } catch (const InputError& error) {
        throw InputError(fmt::format("move {} {} is illegal: {}", ply, quote(text), error.what()));
    }
}

std::vector<std::string> split_moves(std::string_view text) {
    std::string cleaned = clean_notation(text);
    std::ranges::replace(cleaned, ',', ' ');
    const auto links = [](char mark) { return std::string_view("+-:/").find(mark) != std::string_view::npos; };
    std::vector<std::string> moves;
    bool linked = false;
    for (const std::string_view word : split_words(cleaned)) {
        const bool capture_sign = word == "x" || word == "X" || word == "×";
        if (moves.empty() || !(linked || capture_sign || links(word.front()))) moves.emplace_back();
        moves.back() += word;
        linked = capture_sign || links(word.back());
    }
    return moves;
}

PositionPtr after_moves(PositionPtr position, std::string_view text) {
    std::size_t ply = 0;
    for (const std::string& move : split_moves(text))
        position = position->after(parse_numbered_move(*position, move, ++ply));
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
