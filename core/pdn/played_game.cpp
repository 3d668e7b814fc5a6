#include "core/pdn/played_game.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/game/error.hpp"
#include "core/games/checkers/notation.hpp"
#include "core/pdn/escapes.hpp"
#include "core/pdn/words.hpp"
#include "core/record/record_file.hpp"

namespace plyground::pdn {
namespace {

using checkers::State;
using checkers::Variant;

void append_words(std::string& text, std::string_view more) {
    if (!text.empty() && !more.empty()) text += ' ';
    text += more;
}

/// A short cut for `c3-d4` and `c3:g7`, which nearly all moves are. Anything else is for checkers::read_move().
std::optional<checkers::Move> plain_move(Variant variant, const checkers::Board& board, std::string_view text) {
    const auto square = [&](std::size_t index) {
        const int file = text[index] - 'a';
        const int rank = text[index + 1] - '1';
        const bool dark = file >= 0 && file < 8 && rank >= 0 && rank < 8 && checkers::is_dark(file, rank);
        return dark ? checkers::bit(checkers::square_at(file, rank)) : 0;
    };
    if (text.size() != 5 || !is_move_separator(text[2])) return std::nullopt;
    const checkers::Bitboard from = square(0);
    const checkers::Bitboard to = square(3);
    checkers::Moves legal;
    generate_moves(variant, board, legal);
    std::optional<checkers::Move> found;
    for (const checkers::Move move : legal) {
        if (checkers::bit(move.from()) != from || checkers::bit(move.to()) != to) continue;
        if (found) return std::nullopt;
        found = move;
    }
    return found;
}

/// Plays one game's tokens under one set of rules.
class TokenPlayer {
public:
    TokenPlayer(const GameText& game, std::string_view text, Variant variant, bool draw_rules)
        : game_(game), text_(text), played_{.variant = variant, .draw_rules = draw_rules} {}

    PlayedGame play() && {
        try {
            set_up_from_tags();
            played_.steps.reserve(game_.tokens.size() + 1);
            for (const Token& token : game_.tokens) {
                offset_ = offset_of(token);
                take(token);
            }
            place_preface();
            if (earlier_end_ > 0) keep_earlier_moves();
            played_.end = lines_.front().state;
            played_.plies = lines_.front().ply;
            played_.fault = game_.fault;
        } catch (const InputError& error) {
            // A broken tag may be why a move fails.
            played_.fault = game_.fault && game_.fault->offset < offset_ ? *game_.fault : Fault{offset_, error.what()};
        }
        return std::move(played_);
    }

private:
    struct Line {
        State state;
        /// Before the last move, where a variation starts.
        State previous;
        std::uint32_t step = 0;
        std::uint32_t number = 0;
        std::size_t ply = 0;
        /// Of its opening parenthesis.
        std::size_t offset = 0;
        bool has_moves = false;
        bool had_dash = false;
        /// A comment now is about the next move.
        bool before_move = false;
        /// Nothing after an unknown move can be played.
        bool lost = false;
        /// A variation that a tree of moves can't hold is kept as a comment.
        bool as_comment = false;
    };

    [[nodiscard]] std::size_t offset_of(const Token& token) const { return token.text.data() - text_.data(); }

    [[nodiscard]] State read_start(std::string_view fen, std::string_view counters = {}) const {
        try {
            return read_position(played_.variant, clean_notation(fmt::format("{} {}", fen, counters)));
        } catch (const InputError& error) {
            throw InputError(fmt::format("FEN {} is impossible: {}", quote(fen), error.what()));
        }
    }

    void start_from(const State& state) {
        played_.start = played_.draw_rules ? state : State{.board = state.board};
        played_.steps.assign(1, {});
        lines_.assign(1, {.state = played_.start});
    }

    void set_up_from_tags() {
        const std::string_view fen = trim(tag_value(game_.tags, "FEN"));
        offset_ = game_.fen_offset;
        start_from(fen.empty() ? State{.board = starting_board(played_.variant)}
                               : read_start(fen, tag_value(game_.tags, kCountersTag)));
    }

    void take(const Token& token) {
        Line& line = lines_.back();
        switch (token.kind) {
            case Token::Kind::kOpen: return open_variation();
            case Token::Kind::kClose: return close_variation();
            case Token::Kind::kSetUp: return set_up(token);
            case Token::Kind::kComment: return comment(unescape(token.value));
            case Token::Kind::kMark:
                if (!line.lost && line.has_moves) append_words(played_.notes[line.step].marks, token.value);
                return;
            case Token::Kind::kUnknownMove: return unknown_move();
            default:
                if (!line.lost) play_move_text(token.text);
        }
    }

    void play_move_text(std::string_view text) {
        Line& line = lines_.back();
        if (played_.steps.size() > kMostRecordMoves) {
            throw InputError(fmt::format("the game has more than {} moves", kMostRecordMoves));
        }
        const checkers::Move move = read_move_text(line, text);
        if (played_.draw_rules && draw_of(played_.variant, line.state) != checkers::Draw::kNone) {
            played_.draw_rules = false;
            throw InputError("the game goes on past a draw");
        }
        played_.steps.push_back({line.step, line.number, move});
        line.step = static_cast<std::uint32_t>(played_.steps.size() - 1);
        line.previous = line.state;
        if (played_.draw_rules) {
            play_move(played_.variant, line.state, move);
        } else {
            line.state.board = line.state.board.after(move);
        }
        ++line.ply;
        line.has_moves = true;
        line.before_move = false;
        if (!preface_.empty()) played_.notes[line.step].preface = std::exchange(preface_, {});
    }

    [[nodiscard]] checkers::Move read_move_text(const Line& line, std::string_view text) const {
        const checkers::Board& board = line.state.board;
        if (const auto move = plain_move(played_.variant, board, text)) return *move;
        try {
            if (!has_move(played_.variant, board)) throw InputError("the game is over");
            return read_move(played_.variant, board, clean_notation(text));
        } catch (const InputError& error) {
            throw InputError(fmt::format("move {} {}{} is illegal: {}", line.ply + 1, quote(text),
                                         line.number > 0 ? " in a variation" : "", error.what()));
        }
    }

    void unknown_move() {
        Line& line = lines_.back();
        // In `1. - b6-a5` it stands for the move of the side that isn't to play.
        const bool holds_place = !line.has_moves && line.state.board.to_move != first_side(played_.variant);
        if (holds_place && !std::exchange(line.had_dash, true)) return;
        if (lines_.size() == 1 && !line.lost) played_.remark = fmt::format("move {} is unknown", line.ply + 1);
        line.lost = true;
    }

    void comment(const std::string& text) {
        Line& line = lines_.back();
        if (line.as_comment) return;
        // An empty comment parts what is said of one move from what is said of the next.
        if (text.empty()) line.before_move = true;
        if (!text.empty()) append_words(line.before_move ? preface_ : played_.notes[line.step].comment, text);
    }

    /// For when no move came after it.
    void place_preface() {
        if (!preface_.empty()) append_words(played_.notes[lines_.back().step].comment, std::exchange(preface_, {}));
    }

    void open_variation() {
        place_preface();
        const Line& from = lines_.back();
        // With no move to replace, it can only go on from where its line stands.
        lines_.push_back({.state = from.has_moves ? from.previous : from.state,
                          .step = from.has_moves ? played_.steps[from.step].parent : from.step,
                          .number = ++variations_,
                          .ply = from.ply - std::size_t{from.has_moves},
                          .offset = offset_,
                          .before_move = true,
                          .lost = from.lost || !from.has_moves,
                          .as_comment = from.lost || !from.has_moves});
    }

    void close_variation() {
        const Line& line = lines_.back();
        const std::string_view whole = line.as_comment ? text_.substr(line.offset, offset_ + 1 - line.offset) : "";
        if (line.has_moves) place_preface();
        lines_.pop_back();
        place_preface();
        if (!lines_.back().as_comment && !whole.empty()) append_words(played_.notes[lines_.back().step].comment, whole);
        lines_.back().before_move = lines_.back().has_moves || lines_.size() > 1;
    }

    /// A record has one start position. So the main line starts afresh, and its text so far becomes a comment.
    void set_up(const Token& token) {
        if (usual_tag_name(std::string(token.name)) != "FEN") throw InputError("unknown set-up " + quote(token.name));
        const State state = read_start(unescape_tag_value(token.value));
        Line& line = lines_.back();
        if (!line.lost && state.board == line.state.board) return;
        if (lines_.size() > 1) {
            line.lost = line.as_comment = true;
            return;
        }
        if (line.has_moves) {
            earlier_end_ = offset_;
            played_.notes.clear();
            preface_.clear();
        }
        start_from(state);
    }

    void keep_earlier_moves() {
        const std::size_t start = offset_of(game_.tokens.front());
        const std::string_view fen = tag_value(game_.tags, "FEN");
        std::string earlier = fen.empty() ? "" : fmt::format("/FEN \"{}\"/", fen);
        append_words(earlier, trim(text_.substr(start, earlier_end_ - start)));
        append_words(earlier, played_.notes[0].comment);
        played_.notes[0].comment = std::move(earlier);
        played_.remark = "it starts from its last set-up, and the moves before that are kept as a comment";
    }

    const GameText& game_;
    std::string_view text_;
    PlayedGame played_;
    /// The main line, then each open variation.
    std::vector<Line> lines_;
    std::uint32_t variations_ = 0;
    std::string preface_;
    /// Of the token in hand.
    std::size_t offset_ = 0;
    /// Of the last set-up that came after moves.
    std::size_t earlier_end_ = 0;
};

/// More than a slip of the pen would give.
bool has_squares_past_32(const GameText& game) {
    constexpr int kLastSquare = 32;
    constexpr int kFewestTelling = 3;
    int found = 0;
    const auto count_in = [&](std::string_view text) {
        for (std::size_t index = 0; index + 1 < text.size(); ++index) {
            if (is_digit(text[index]))
                found += static_cast<int>(parse_integer(text.substr(index, 2)).value_or(0) > kLastSquare);
        }
    };
    count_in(tag_value(game.tags, "FEN"));
    for (const Token& token : game.tokens) {
        if (token.kind == Token::Kind::kMove && is_digit(token.text[0])) count_in(token.text);
    }
    return found >= kFewestTelling;
}

PlayedGame play_as(const GameText& game, std::string_view text, Variant variant) {
    const bool draw_rules = to_lower(tag_value(game.tags, kDrawRulesTag)) != "false";
    PlayedGame played = TokenPlayer(game, text, variant, draw_rules).play();
    if (played.draw_rules == draw_rules) return played;
    // At the board a draw has to be claimed, and often wasn't.
    played = TokenPlayer(game, text, variant, false).play();
    if (played.remark.empty()) played.remark = "play goes on past a draw, so the draw rules are off";
    return played;
}

}  // namespace

std::vector<checkers::Move> PlayedGame::main_moves() const {
    std::vector<checkers::Move> moves;
    moves.reserve(plies);
    for (const Step& step : std::span(steps).subspan(1)) {
        if (step.line == 0) moves.push_back(step.move);
    }
    return moves;
}

PlayedGame play_game(const GameText& game, std::string_view text) {
    if (const std::string_view type = trim(tag_value(game.tags, "GameType")); !type.empty()) {
        try {
            return play_as(game, text, variant_of_game_type(type));
        } catch (const InputError& error) {
            return {.fault = Fault{game.game_type_offset, error.what()}};
        }
    }
    PlayedGame played = play_as(game, text, Variant::kRussian);
    if (played.fault && has_squares_past_32(game)) {
        played.fault->reason += "; this looks like a game on a larger board, such as International draughts";
        return played;
    }
    const auto first = std::ranges::find(game.tokens, Token::Kind::kMove, &Token::kind);
    if (!played.fault || first == game.tokens.end() || !is_digit(first->text[0])) return played;

    // English files seldom say that they are. From the usual start, Black's moving first settles it.
    PlayedGame english = play_as(game, text, Variant::kEnglish);
    if (english.steps.size() > 1 && english.start.board == starting_board(Variant::kEnglish) &&
        (played.steps.size() == 1 || !english.fault)) {
        return english;
    }
    if (!english.fault) played.fault->reason += "; if this is English draughts, add [GameType \"21\"]";
    return played;
}

}  // namespace plyground::pdn
