#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace plyground::checkers::pdn {

struct Token {
    enum class Kind : std::uint8_t {
        kEnd,
        kTag,
        /// `/FEN "..."/`.
        kSetUp,
        kComment,
        kOpen,
        kClose,
        /// `12.`, or with more dots a kSecondNumber.
        kNumber,
        kSecondNumber,
        kMove,
        /// A dash in place of a move.
        kUnknownMove,
        /// `!?`, `(?)`, `$7`, `±`.
        kMark,
        /// `X` after the last move.
        kWinMark,
        kResult,
        /// Any other word.
        kWord,
        /// A tag or a comment that is not closed, or a stray bracket.
        kBroken,
    };

    Kind kind = Kind::kEnd;
    /// Before it: 0, 1, or 2 for a blank line.
    std::uint8_t line_ends = 0;
    /// The dots before it; an ellipsis is three.
    std::uint8_t dots = 0;
    /// Set by the splitter on a move: dots before it may stand for a move that is missing.
    bool after_gap = false;
    /// All of it, as written.
    std::string_view text;
    /// The name of a tag or a set-up, still escaped.
    std::string_view name;
    /// A tag's value or a comment's text, still escaped; the digits of a number; the usual spelling of a result or a
    /// mark; what is wrong with a broken token.
    std::string_view value;
};

/// Cuts UTF-8 text with `\n` line ends into tokens. It accepts anything, in time that grows in step with the text.
class Lexer {
public:
    explicit Lexer(std::string_view text, std::size_t offset = 0) : text_(text), offset_(offset) {}

    /// Inside a variation, a `)` that closes it also ends a comment to the end of the line.
    [[nodiscard]] Token next(bool in_variation = false);
    [[nodiscard]] bool has_skipped_comment() const { return has_skipped_comment_; }

    [[nodiscard]] std::size_t offset() const { return offset_; }
    [[nodiscard]] std::size_t offset_of(const Token& token) const { return token.text.data() - text_.data(); }
    void seek(std::size_t offset) { offset_ = offset; }

    /// The start of the first line in [from, to) that opens with a tag; `to` if there is none.
    [[nodiscard]] std::size_t find_tag_line(std::size_t from, std::size_t to) const;

private:
    [[nodiscard]] char at(std::size_t offset) const { return offset < text_.size() ? text_[offset] : '\0'; }
    [[nodiscard]] std::string_view between(std::size_t from, std::size_t to) const {
        return text_.substr(from, to - from);
    }
    [[nodiscard]] std::size_t space_length(std::size_t offset) const;
    [[nodiscard]] std::size_t after_spaces(std::size_t offset, bool across_lines) const;
    [[nodiscard]] std::size_t quote_length(std::size_t offset) const;
    [[nodiscard]] std::size_t word_end(std::size_t offset) const;
    [[nodiscard]] std::size_t glyphs_end(std::size_t offset) const;
    [[nodiscard]] std::size_t tag_value_start(std::size_t offset, std::string_view& name) const;
    [[nodiscard]] std::size_t spaced_move_end(std::size_t start, std::size_t end) const;

    [[nodiscard]] bool words_follow(std::size_t offset) const;
    [[nodiscard]] std::size_t glued_move_end(std::size_t end) const;

    /// Gives a token that has only its line ends and dots.
    Token skip_between_tokens();
    [[nodiscard]] Token take(Token::Kind kind, std::size_t end, std::string_view value = {});
    [[nodiscard]] Token read_token();
    [[nodiscard]] Token read_tag(Token::Kind kind, char closer);
    [[nodiscard]] Token read_comment();
    [[nodiscard]] Token read_line_comment(std::size_t start);
    [[nodiscard]] Token read_asterisk();
    [[nodiscard]] Token read_word();
    [[nodiscard]] Token read_unusual_word(std::size_t end);

    std::string_view text_;
    std::size_t offset_;
    bool in_variation_ = false;
    bool has_skipped_comment_ = false;
};

}  // namespace plyground::checkers::pdn
