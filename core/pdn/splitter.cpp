#include "core/pdn/splitter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/pdn/escapes.hpp"
#include "core/pdn/words.hpp"

namespace plyground::pdn {
namespace {

/// How much of a line is looked at to tell free text from moves.
constexpr std::size_t kLongestGlance = 400;

bool is_number(const Token& token) {
    return token.kind == Token::Kind::kNumber || token.kind == Token::Kind::kSecondNumber;
}

/// As opposed to a title such as `[Draft]`.
bool is_broken_tag(const Token& token) {
    return token.kind == Token::Kind::kBroken && token.text.starts_with('[') &&
           token.text.find('"') != std::string_view::npos;
}

}  // namespace

std::size_t Splitter::line_end(std::size_t offset) const { return std::min(text_.find('\n', offset), text_.size()); }

std::optional<std::size_t> Splitter::moves_start(const Token& first) const {
    using enum Token::Kind;
    const std::size_t start = lexer_.offset_of(first);
    std::string_view glance = text_.substr(start, kLongestGlance);
    glance = glance.substr(0, glance.find('\n'));
    if (std::ranges::none_of(glance, is_digit)) return std::nullopt;
    Lexer line(glance);
    bool has_words = false;
    bool has_unknown_move = false;
    Token previous;
    for (Token token = line.next(); token.kind != kEnd; previous = std::exchange(token, line.next())) {
        has_words = has_words || token.kind == kWord;
        has_unknown_move = has_unknown_move || (token.kind == kUnknownMove && is_number(previous));
        if (token.kind != kMove) continue;
        // `1-20` or `12:30` among words is no move, unless a move's number stands before it.
        const bool numbered = is_number(previous);
        if (!numbered && is_digit(token.text[0]) && (has_words || line.next().kind == kWord)) return std::nullopt;
        if (!has_words || first.kind != kWord) return start;
        // Words and then moves: the name of an opening above the tags, or a game that starts on its title's line.
        if (Lexer(text_, line_end(start)).next().kind == kTag) return std::nullopt;
        return numbered ? start + line.offset_of(previous) : start;
    }
    const bool only_numbers =
        is_number(first) && !has_words && (has_unknown_move || previous.text.data() == glance.data());
    return only_numbers ? std::optional(start) : std::nullopt;
}

void Splitter::refuse(GameText& game, const Token& token, std::string reason) const {
    if (!game.fault) game.fault = {lexer_.offset_of(token), std::move(reason)};
}

void Splitter::refuse_and_skip(GameText& game, const Token& token, std::string reason) {
    refuse(game, token, std::move(reason));
    lexer_.seek(lexer_.find_tag_line(lexer_.offset(), text_.size()));
}

/// Passes over titles, and keeps comments. False if the text ends first.
bool Splitter::read_lead_in(GameText& game) {
    using enum Token::Kind;
    for (;;) {
        const Token token = lexer_.next();
        game.offset = lexer_.offset_of(token);
        if (token.kind == kEnd) return false;
        if (token.kind == kComment && game.tokens.size() < kMostTokens) game.tokens.push_back(token);
        if (token.kind == kComment || token.kind == kResult) continue;
        // An open comment may hide games, which mustn't go unsaid.
        const bool opens_game = token.kind == kTag || token.kind == kSetUp || is_broken_tag(token) ||
                                (token.text.starts_with('{') && lexer_.offset() == text_.size());
        if (const std::optional<std::size_t> start = opens_game ? game.offset : moves_start(token)) {
            if (*start > game.offset) game.title = trim(text_.substr(game.offset, *start - game.offset));
            lexer_.seek(game.offset = *start);
            return true;
        }
        const std::size_t end =
            token.kind == kBroken && token.text.size() > 1 ? lexer_.offset() : line_end(game.offset);
        game.title = trim(text_.substr(game.offset, std::min(end, line_end(game.offset)) - game.offset));
        lexer_.seek(end);
    }
}

void Splitter::read_tags(GameText& game) {
    // A game may be tags alone. A name that comes again after a blank line shows that the next had begun there.
    std::size_t tags_before_gap = 0;
    std::size_t gap = 0;
    for (std::size_t before = offset();; before = offset()) {
        const Token token = lexer_.next();
        if (token.kind == Token::Kind::kBroken && token.text.starts_with('[')) {
            refuse(game, token, std::string(token.value));
            continue;
        }
        if (token.kind != Token::Kind::kTag) return lexer_.seek(before);
        if (token.line_ends == 2) std::tie(tags_before_gap, gap) = std::pair(game.tags.size(), before);

        Setting tag{usual_tag_name(unescape(token.name)), unescape_tag_value(token.value)};
        const auto known = std::ranges::find(game.tags, tag.key, &Setting::key);
        if (known < game.tags.begin() + static_cast<std::ptrdiff_t>(tags_before_gap)) {
            game.tags.resize(tags_before_gap);
            return lexer_.seek(gap);
        }
        if (tag.key == "FEN") game.fen_offset = lexer_.offset_of(token);
        if (tag.key == "GameType") game.game_type_offset = lexer_.offset_of(token);
        if (known != game.tags.end()) {
            *known = std::move(tag);
        } else if (game.tags.size() < kMostTags) {
            game.tags.push_back(std::move(tag));
        } else if (!game.fault) {
            refuse(game, token, fmt::format("the game has more than {} tags", kMostTags));
        }
    }
}

bool Splitter::starts_next_game(const Token& token, std::size_t moves, std::size_t depth) const {
    using enum Token::Kind;
    if (token.kind == kEnd || token.kind == kTag || (token.line_ends > 0 && is_broken_tag(token))) return true;
    if (token.kind == kNumber && token.value == "1") {
        return (depth == 0 && moves > 1) || (token.line_ends == 2 && moves > (depth == 0 ? 0 : 2));
    }
    return token.kind == kWord && token.line_ends == 2 && depth == 0 && moves > 0 && !moves_start(token);
}

void Splitter::read_result(GameText& game, const Token& result) {
    const auto tag = std::ranges::find(game.tags, "Result", &Setting::key);
    if (result.value != kNoResult && tag == game.tags.end()) game.tags.push_back({"Result", std::string(result.value)});
    // A comment beside the result, or one that nothing follows, is about this game.
    for (std::size_t before = offset();; before = offset()) {
        const Token token = lexer_.next();
        const bool stays = token.kind == Token::Kind::kComment && game.tokens.size() < kMostTokens &&
                           (token.line_ends < 2 || Lexer(lexer_).next().kind == Token::Kind::kEnd);
        if (!stays) return lexer_.seek(before);
        if (!game.fault) game.tokens.push_back(token);
    }
}

void Splitter::read_moves(GameText& game) {
    using enum Token::Kind;
    std::vector<Token> open;
    // On the main line, since the start or the last set-up.
    std::size_t moves = 0;
    for (std::size_t before = offset();; before = offset()) {
        const Token token = lexer_.next();
        if (starts_next_game(token, moves, open.size())) {
            if (!open.empty()) refuse(game, open.back(), "a variation is not closed by \")\"");
            return lexer_.seek(before);
        }
        if (token.kind == kResult && open.empty()) return read_result(game, token);
        if (token.kind == kBroken) refuse(game, token, std::string(token.value));
        if (token.kind == kClose && open.empty()) refuse(game, token, "\")\" closes no variation");
        if (token.kind == kClose && !open.empty()) open.pop_back();
        if (token.kind == kOpen) open.push_back(token);
        if (token.kind == kSetUp) moves = 0;
        if (open.empty() && (token.kind == kMove || token.kind == kUnknownMove)) ++moves;

        if (open.size() > kDeepestVariation) {
            return refuse_and_skip(game, token, fmt::format("variations nest more than {} deep", kDeepestVariation));
        }
        if (game.tokens.size() >= kMostTokens) {
            return refuse_and_skip(game, token, fmt::format("the game has more than {} words", kMostTokens));
        }
        if (!game.fault && !is_number(token) && token.kind != kResult) game.tokens.push_back(token);
    }
}

bool Splitter::read(GameText& game) {
    game.title = {};
    game.tags.clear();
    game.tokens.clear();
    game.fault.reset();
    if (!read_lead_in(game)) return false;
    read_tags(game);
    read_moves(game);
    return true;
}

}  // namespace plyground::pdn
