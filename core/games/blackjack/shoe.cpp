#include "core/games/blackjack/shoe.hpp"

#include <bit>

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace plyground::blackjack {
namespace {

/// Takes out the card at a place among the sorted cards, in one pass without a branch: every end beyond the place goes
/// down by one, and the number of those names the card.
class Picker {
public:
    explicit Picker(const Shoe::Ends& ends) : ends_(std::bit_cast<decltype(ends_)>(ends)) {}
    [[nodiscard]] Shoe::Ends ends() const { return std::bit_cast<Shoe::Ends>(ends_); }

#ifdef __AVX2__
    Card take(std::int16_t place) {
        const auto count_beyond = [place](Row& low, Row& high) {
            const Row low_beyond = low > place;
            const Row high_beyond = high > place;
            low += low_beyond;
            high += high_beyond;
            const __m256i both =
                _mm256_packs_epi16(reinterpret_cast<__m256i>(low_beyond), reinterpret_cast<__m256i>(high_beyond));
            return std::popcount(static_cast<unsigned>(_mm256_movemask_epi8(both)));
        };
        return Card::from_index(Shoe::kLanes - count_beyond(ends_[0], ends_[1]) - count_beyond(ends_[2], ends_[3]));
    }

private:
    using Row = std::int16_t __attribute__((vector_size(32)));
    std::array<Row, 4> ends_;
#else
    Card take(std::int16_t place) {
        std::int16_t beyond = 0;
        for (std::int16_t& end : ends_) {
            const auto is_beyond = static_cast<std::int16_t>(end > place);
            beyond += is_beyond;
            end -= is_beyond;
        }
        return Card::from_index(Shoe::kLanes - beyond);
    }

private:
    Shoe::Ends ends_;
#endif
};

}  // namespace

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
        if (index < kDeckSize) unpicked_ += shuffled[index];
        ends_[index] = static_cast<std::int16_t>(unpicked_);
    }
    if (!stacked.empty()) stack_ = std::make_shared<const std::vector<Card>>(stacked.begin(), stacked.end());
}

Card Shoe::draw_without_batch() {
    // Many shoes are made for a single round, which seldom needs more than this.
    constexpr int kFirstBatch = 8;
    if (stacked_ > 0) return *(stack_->end() - stacked_--);
    const int left = unpicked_;
    const int count = std::min(left, batch_size_ == 0 ? kFirstBatch : kLargestBatch);
    // Local copies can stay in registers.
    Picker picker(ends_);
    Rng rng = batch_rng_ = rng_;
    for (int index = 0; index < count; ++index) {
        batch_[index] = picker.take(static_cast<std::int16_t>(rng.below(left - index)));
    }
    ends_ = picker.ends();
    rng_ = rng;
    unpicked_ -= count;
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
