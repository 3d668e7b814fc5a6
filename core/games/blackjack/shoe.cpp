#include "core/games/blackjack/shoe.hpp"

namespace plyground::blackjack {

Composition::Composition(const CardCounts& cards) {
    for (int index = 0; index < kDeckSize; ++index) add(value_of(Card::from_index(index)), cards[index]);
}

Composition Composition::of_decks(int decks) {
    CardCounts cards;
    cards.fill(decks);
    return Composition(cards);
}

int Composition::running_count() const {
    int count = counts_[kAce] + counts_[kTen];
    for (int low = 2; low <= 6; ++low) count -= counts_[low];
    return count;
}

double Composition::true_count() const {
    return size_ == 0 ? 0 : static_cast<double>(running_count() * kDeckSize) / size_;
}

Shoe::Shoe(const CardCounts& shuffled, Rng rng, std::span<const Card> stacked)
    : rng_(rng), stacked_(static_cast<int>(stacked.size())) {
    for (int index = 0; index < kLanes; ++index) {
        if (index < kDeckSize) shuffled_ += shuffled[index];
        ends_[index] = static_cast<std::int16_t>(shuffled_);
    }
    if (!stacked.empty()) stack_ = std::make_shared<const std::vector<Card>>(stacked.begin(), stacked.end());
}

CardCounts Shoe::counts() const {
    CardCounts cards{ends_[0]};
    for (int index = 1; index < kDeckSize; ++index) cards[index] = ends_[index] - ends_[index - 1];
    for (const Card card : stacked()) ++cards[card.index()];
    return cards;
}

std::span<const Card> Shoe::stacked() const {
    return stack_ ? std::span(*stack_).last(stacked_) : std::span<const Card>();
}

bool operator==(const Shoe& a, const Shoe& b) {
    return a.ends_ == b.ends_ && a.rng_ == b.rng_ && std::ranges::equal(a.stacked(), b.stacked());
}

}  // namespace plyground::blackjack
