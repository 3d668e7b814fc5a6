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
    : stacked_(static_cast<int>(stacked.size())), batch_rng_(rng), rng_(rng) {
    for (int index = 0; index < kLanes; ++index) {
        if (index < kDeckSize) size_ += shuffled[index];
        ends_[index] = static_cast<std::int16_t>(size_);
    }
    size_ += stacked_;
    if (!stacked.empty()) stack_ = std::make_shared<const std::vector<Card>>(stacked.begin(), stacked.end());
}

Card Shoe::draw_without_batch() {
    // Many shoes are made for a single round, which seldom needs more than this.
    constexpr int kFirstBatch = 8;
    if (stacked_ > 0) return *(stack_->end() - stacked_--);
    const int left = size_;
    const int count = std::min(left, batch_size_ == 0 ? kFirstBatch : kLargestBatch);
    // Local copies can stay in registers.
    std::array<std::int16_t, kLanes> ends = ends_;
    Rng rng = batch_rng_ = rng_;
    for (int index = 0; index < count; ++index) {
        // One pass without a branch finds the card and takes it out. It compiles to a few vector instructions.
        const auto place = static_cast<std::int16_t>(rng.below(left - index));
        std::int16_t later = 0;
        for (std::int16_t& end : ends) {
            const auto is_later = static_cast<std::int16_t>(end > place);
            later += is_later;
            end -= is_later;
        }
        batch_[index] = Card::from_index(kLanes - later);
    }
    ends_ = ends;
    rng_ = rng;
    batch_size_ = count;
    taken_ = 1;
    return batch_.front();
}

CardCounts Shoe::counts() const {
    CardCounts cards{ends_[0]};
    for (int index = 1; index < kDeckSize; ++index) cards[index] = ends_[index] - ends_[index - 1];
    for (int index = taken_; index < batch_size_; ++index) ++cards[batch_[index].index()];
    for (const Card card : stacked()) ++cards[card.index()];
    return cards;
}

Rng Shoe::rng() const {
    Rng rng = batch_rng_;
    for (int index = 0; index < taken_; ++index) rng.next();
    return rng;
}

std::span<const Card> Shoe::stacked() const {
    return stack_ ? std::span(*stack_).last(stacked_) : std::span<const Card>();
}

bool operator==(const Shoe& a, const Shoe& b) {
    return a.counts() == b.counts() && a.rng() == b.rng() && std::ranges::equal(a.stacked(), b.stacked());
}

}  // namespace plyground::blackjack
