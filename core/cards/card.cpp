#include "core/cards/card.hpp"

#include <algorithm>
#include <array>

#include "core/game/error.hpp"
#include "core/game/text.hpp"

namespace plyground {
namespace {

struct SuitSpellings {
    std::string_view name;
    std::string_view filled;
    std::string_view hollow;
};

constexpr std::array<SuitSpellings, kSuitCount> kSuitSpellings{
    {{"clubs", "♣", "♧"}, {"diamonds", "♦", "♢"}, {"hearts", "♥", "♡"}, {"spades", "♠", "♤"}}};

}  // namespace

std::string Card::text() const { return {rank_letter(rank()), suit_letter(suit())}; }

std::string_view suit_name(Suit suit) { return kSuitSpellings[static_cast<int>(suit)].name; }

std::optional<Suit> read_suit(std::string_view text) {
    const std::string typed = to_lower(trim(text));
    for (int suit = 0; suit < kSuitCount; ++suit) {
        const auto& [name, filled, hollow] = kSuitSpellings[suit];
        if (typed == name.substr(0, 1) || typed == name || typed == filled || typed == hollow) {
            return static_cast<Suit>(suit);
        }
    }
    return std::nullopt;
}

std::optional<Card> read_card(std::string_view text) {
    std::string typed = to_lower(trim(text));
    if (typed.starts_with("10")) typed.replace(0, 2, "t");
    if (typed.empty()) return std::nullopt;
    const std::size_t rank = std::string_view("23456789tjqka").find(typed[0]);
    const std::optional<Suit> suit = read_suit(std::string_view(typed).substr(1));
    if (rank == std::string_view::npos || !suit) return std::nullopt;
    return Card(static_cast<Rank>(rank), *suit);
}

Card parse_card(std::string_view text) {
    if (const std::optional<Card> card = read_card(text)) return *card;
    throw InputError(quote(text) + " is not a card: write a rank from A23456789TJQK and a suit from cdhs");
}

std::vector<Card> parse_cards(std::string_view text) {
    std::string spaced(text);
    std::ranges::replace(spaced, ',', ' ');
    std::vector<Card> cards;
    for (const std::string_view word : split_words(spaced)) cards.push_back(parse_card(word));
    return cards;
}

}  // namespace plyground
