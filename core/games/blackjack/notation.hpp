#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/games/blackjack/state.hpp"

namespace plyground::blackjack {

/// In minimum bets, either way.
inline constexpr double kLargestBankroll = 1e12;

/// `hit`, `bet`.
[[nodiscard]] std::string_view action_name(Action action);
/// `bet`, `insurance`, `play` or `over`.
[[nodiscard]] std::string_view phase_name(Phase phase);
/// kBets, as text.
[[nodiscard]] std::vector<std::string> bet_texts();

/// Reads a list of cards, in which `5c*3` is three of one, and takes them out of `left`.
/// Throws InputError for a card of which a shoe of `decks` has no more.
[[nodiscard]] std::vector<Card> take_cards(std::string_view text, int decks, CardCounts& left);

}  // namespace plyground::blackjack
