#include "core/games/checkers/notation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/game/error.hpp"
#include "core/game/text.hpp"

namespace plyground::checkers {
namespace {

constexpr int kSquareCount = 32;

Square numbered_square(int number) {
    const int rank = 7 - (number - 1) / 4;
    return square_at((number - 1) % 4 * 2 + rank % 2, rank);
}

std::string write_fen(const Board& board, bool numeric) {
    std::string fen(1, side_name(board.to_move).front());
    for (const Side side : {kWhite, kBlack}) {
        std::vector<Square> squares;
        for (const Square square : Squares{board.pieces[side]}) squares.push_back(square);
        if (numeric) std::ranges::sort(squares, {}, square_number);
        fen += {':', side_name(side).front()};
        for (const Square square : squares) {
            if (square != squares.front()) fen += ',';
            if ((board.kings & bit(square)) != 0) fen += 'K';
            fen += numeric ? std::to_string(square_number(square)) : square_name(square);
        }
    }
    return fen;
}

void place_piece(Board& board, Side side, Square square, bool king) {
    const std::string name = square_name(square);
    if ((board.occupied() & bit(square)) != 0) throw InputError(fmt::format("two pieces stand on {}", name));
    if (!king && (kCrowningRank[side] & bit(square)) != 0) {
        throw InputError(fmt::format("{}'s man on {} would be a king: write K{}", side_name(side), name, name));
    }
    board.pieces[side] |= bit(square);
    if (king) board.kings |= bit(square);
}

/// Reads `a1,kd4,21-24`.
void place_pieces(Board& board, Side side, std::string_view list) {
    for (std::string_view item : split(list, ',')) {
        if (item.empty()) continue;
        const bool king = item.front() == 'k';
        if (king) item.remove_prefix(1);
        const std::size_t dash = item.find('-');
        if (dash == std::string_view::npos) {
            place_piece(board, side, parse_square(item), king);
            continue;
        }
        const std::int64_t first = parse_integer(item.substr(0, dash)).value_or(0);
        const std::int64_t last = parse_integer(item.substr(dash + 1)).value_or(0);
        if (first < 1 || last < first || last > kSquareCount) {
            throw InputError(fmt::format("{} is no range of squares, such as 21-32", quote(item)));
        }
        for (auto number = static_cast<int>(first); number <= last; ++number) {
            place_piece(board, side, numbered_square(number), king);
        }
    }
}

Board read_fen(std::string_view text) {
    std::string fen = plain_spelling(text);
    if (fen.ends_with('.')) fen.pop_back();
    const std::vector<std::string_view> parts = split(fen, ':');
    if (parts.empty() || (parts.front() != "w" && parts.front() != "b")) {
        throw InputError(fmt::format("{} must start with the side to move, as in W:Wa1,Kd4:Bb8", quote(text)));
    }
    Board board{.to_move = parts.front() == "w" ? kWhite : kBlack};
    std::array<bool, 2> listed{};
    for (const std::string_view part : std::span(parts).subspan(1)) {
        // Lidraughts adds a half-move clock and a move number, as in `:H0:F1`.
        const bool is_clock = (part.starts_with('h') || part.starts_with('f')) && parse_integer(part.substr(1));
        if (part.empty() || (is_clock && listed[kWhite] && listed[kBlack])) continue;
        if (part.front() != 'w' && part.front() != 'b') {
            throw InputError(fmt::format("the list of pieces {} must start with W or B", quote(part)));
        }
        const Side side = part.front() == 'w' ? kWhite : kBlack;
        if (std::exchange(listed[side], true)) {
            throw InputError(fmt::format("{}'s pieces are listed twice", side_name(side)));
        }
        place_pieces(board, side, part.substr(1));
    }
    for (const Side side : {kWhite, kBlack}) {
        if (!listed[side]) {
            throw InputError(fmt::format("{}'s list of pieces is missing; an empty one is :{}", side_name(side),
                                         side_name(side).front()));
        }
    }
    return board;
}

void read_counters(Variant variant, std::string_view text, State& state) {
    const std::array<std::string, 4> keys{"king_plies", "ending_plies", "diagonal_plies", "repeats"};
    const std::array counters{&state.counters.king_plies, &state.counters.ending_plies, &state.counters.diagonal_plies,
                              &state.repeats};
    const std::array limits{king_move_limit(variant), ending_limit(ending_of(variant, state.board)),
                            lone_king_holds_diagonal(variant, state.board) ? kDiagonalLimit : 0, 2};
    for (const auto& [key, value] : parse_keyed_words(text, keys)) {
        const auto index = std::ranges::find(keys, key) - keys.begin();
        const std::int64_t number = parse_integer(value).value_or(-1);
        if (number < 0 || number > limits[index]) {
            throw InputError(fmt::format("{} can't be {}: {}", key, quote(value),
                                         limits[index] == 0 ? "that count doesn't run in this position"
                                                            : fmt::format("it runs from 0 to {}", limits[index])));
        }
        *counters[index] = static_cast<std::uint8_t>(number);
    }
    state.first_repeats = state.repeats;
}

}  // namespace

std::string_view variant_name(Variant variant) {
    constexpr std::array<std::string_view, 3> kNames{"russian", "english", "brazilian"};
    return kNames[static_cast<std::size_t>(variant)];
}

std::string_view side_name(Side side) { return side == kWhite ? "White" : "Black"; }

std::string square_name(Square square) {
    return {static_cast<char>('a' + file_of(square)), static_cast<char>('1' + rank_of(square))};
}

std::vector<std::string> square_names(Bitboard squares) {
    std::vector<std::string> names;
    for (const Square square : Squares{squares}) names.push_back(square_name(square));
    return names;
}

int square_number(Square square) { return (7 - rank_of(square)) * 4 + file_of(square) / 2 + 1; }

Square parse_square(std::string_view text) {
    if (text.size() == 2 && text[0] >= 'a' && text[0] <= 'h' && text[1] >= '1' && text[1] <= '8') {
        if (!is_dark(text[0] - 'a', text[1] - '1')) throw InputError(fmt::format("{} is a light square", text));
        return square_at(text[0] - 'a', text[1] - '1');
    }
    const std::int64_t number = parse_integer(text).value_or(0);
    if (number < 1 || number > kSquareCount) {
        throw InputError(fmt::format("{} is not a square: they run from a1 to h8, or from 1 to 32", quote(text)));
    }
    return numbered_square(static_cast<int>(number));
}

std::string plain_spelling(std::string_view text) {
    static constexpr std::array<std::pair<std::string_view, char>, 13> kLookAlikes{{{"а", 'a'},
                                                                                    {"А", 'a'},
                                                                                    {"с", 'c'},
                                                                                    {"С", 'c'},
                                                                                    {"е", 'e'},
                                                                                    {"Е", 'e'},
                                                                                    {"х", 'x'},
                                                                                    {"Х", 'x'},
                                                                                    {"В", 'b'},
                                                                                    {"Н", 'h'},
                                                                                    {"К", 'k'},
                                                                                    {"к", 'k'},
                                                                                    {"×", 'x'}}};
    std::string plain;
    while (!text.empty()) {
        char letter = text.front();
        std::size_t length = 1;
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        } else if (static_cast<unsigned char>(letter) >= 0x80) {
            const auto* alike =
                std::ranges::find(kLookAlikes, text.substr(0, 2), [](const auto& a) { return a.first; });
            if (alike != kLookAlikes.end()) std::tie(letter, length) = std::pair(alike->second, alike->first.size());
        }
        if (letter != ' ') plain += letter;
        text.remove_prefix(length);
    }
    return plain;
}

std::string write_position(const State& state) {
    std::string text = write_fen(state.board, false);
    const auto append = [&](std::string_view key, int number) {
        if (number != 0) text += fmt::format(" {}={}", key, number);
    };
    append("king_plies", state.counters.king_plies);
    append("ending_plies", state.counters.ending_plies);
    append("diagonal_plies", state.counters.diagonal_plies);
    append("repeats", state.repeats);
    return text;
}

std::string write_pdn_fen(Variant variant, const Board& board) {
    return write_fen(board, variant == Variant::kEnglish);
}

State read_position(Variant variant, std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) return {.board = read_fen(text)};
    // The FEN may hold spaces, and ends before the word that has the first `=`.
    const std::size_t space = text.find_last_of(' ', text.find_last_not_of(" =", equals));
    if (space == std::string_view::npos) {
        throw InputError("the counters follow a FEN and a space, as in W:WKa1:BKh6 king_plies=4");
    }
    State state{.board = read_fen(text.substr(0, space))};
    read_counters(variant, text.substr(space + 1), state);
    return state;
}

}  // namespace plyground::checkers
