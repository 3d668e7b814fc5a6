#include "core/cards/card.hpp"

#include <array>

namespace plyground {

std::string Card::text() const { return {rank_letter(rank()), suit_letter(suit())}; }

std::string_view suit_name(Suit suit) {
    constexpr std::array<std::string_view, kSuitCount> kNames{"clubs", "diamonds", "hearts", "spades"};
    return kNames[static_cast<int>(suit)];
}

}  // namespace plyground
