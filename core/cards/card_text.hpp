#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/cards/card_set.hpp"

// The one reader of cards, as people type them and programs print them.

namespace plyground {

/// What a game's players mean by the numbers beyond 2 to 10.
enum class CardNumbers : std::uint8_t {
    kNone,
    /// 1 is the ace, and 11 to 13 the jack, queen and king.
    kAceLow,
    /// 11 to 14 are the jack, queen, king and ace.
    kAceHigh,
    /// Points: 1 and 11 are the ace.
    kPoints,
};

struct TypedCard {
    Rank rank;
    std::optional<Suit> suit;

    /// The card, or all four of its rank.
    [[nodiscard]] CardSet candidates() const { return suit ? CardSet::of(Card(rank, *suit)) : CardSet::of(rank); }
    /// `Th`, or `T`.
    [[nodiscard]] std::string text() const {
        return suit ? Card(rank, *suit).text() : std::string(1, rank_letter(rank));
    }
};

/// Hands over each card of a list. Rank and suit come in either order, as letters, signs or words, in English or
/// Russian; cards may run together, or have any of a list's punctuation between them. Throws InputError on reaching a
/// word that is no card, or could be two.
void scan_cards(std::string_view text, CardNumbers numbers, const std::function<void(TypedCard)>& take);

/// The same as a list, which is empty unless the whole text is cards.
[[nodiscard]] std::vector<TypedCard> read_typed_cards(std::string_view text, CardNumbers numbers);

/// For games in which suits matter: these throw InputError for a card without one.
[[nodiscard]] std::vector<Card> parse_cards(std::string_view text, CardNumbers numbers);
[[nodiscard]] Card parse_card(std::string_view text, CardNumbers numbers);

/// The one of `choices` that a move's card names, or else any card that it names. Throws InputError if it names
/// several.
[[nodiscard]] Card card_among(TypedCard typed, CardSet choices);

/// Only the letters and digits, in lower case: `Double-Down!` gives `doubledown`.
[[nodiscard]] std::string bare_word(std::string_view text);

/// Rewrites `{"key": "a", other: b}` as `key=a other=b`, for parse_keyed_words().
[[nodiscard]] std::string with_plain_keys(std::string_view text, std::span<const std::string> keys);

/// split_moves(), keeping `ace of spades` and `10 ♥` whole, and any word with the move that it `continues`.
[[nodiscard]] std::vector<std::string> split_card_moves(std::string_view text,
                                                        bool (*continues)(std::string_view move,
                                                                          std::string_view word));

}  // namespace plyground
