#include "core/games/blackjack/hand.hpp"

namespace plyground::blackjack {

constinit const std::array<std::uint8_t, Hand::kSumCount> Hand::kTotals = [] {
    std::array<std::uint8_t, kSumCount> totals{};
    for (std::uint32_t sum = 0; sum < kSumCount; ++sum) totals[sum] = static_cast<std::uint8_t>(score_of(sum).total());
    return totals;
}();

}  // namespace plyground::blackjack
