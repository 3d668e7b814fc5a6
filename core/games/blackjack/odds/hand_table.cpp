#include "core/games/blackjack/odds/hand_table.hpp"

#include <algorithm>

namespace plyground::blackjack {

double Matchup::bust_chance(const Composition& shoe, Score score) const {
    const int lowest = kBestTotal + 1 - score.hard;
    const int partner = house.peek ? blackjack_partner(up) : 0;
    if (shoe.size() < 2) {
        double chance = 0;
        for (int value = lowest; value <= kTen; ++value) chance += draw_chance(shoe, value);
        return chance * in_play({});
    }
    int busting = 0;
    for (int value = lowest; value <= kTen; ++value) busting += shoe[value];
    // Of the pairs of a card that busts and a hole card, those with a blackjack don't count.
    const int with_blackjack = shoe[partner] * (busting - static_cast<int>(partner >= lowest));
    return static_cast<double>((busting * (shoe.size() - 1)) - with_blackjack) / (shoe.size() * (shoe.size() - 1));
}

HandTable::HandTable(const Matchup& matchup, const Composition& shoe, HandId root)
    : matchup_(matchup), places_(graph_.size(), -1) {
    list_hands(shoe, root);
    const std::vector<DealerOdds> odds = dealer_odds(matchup.house, matchup.up, shoes_);
    const auto best = [&](HandId id) { return std::max((*this)[id].stand, (*this)[id].hit); };
    for (std::size_t place = entries_.size(); place-- > 0;) {
        Entry& entry = entries_[place];
        const int total = graph_[entry.id].score.total();
        entry.stand = matchup.stand(odds[place], total);
        entry.hit = total == kBestTotal ? entry.stand : after_card(entry.id, best);
    }
}

void HandTable::list_hands(const Composition& shoe, HandId root) {
    struct Arrival {
        std::int16_t from = 0;
        /// 0 for a hand that is not reached.
        std::uint8_t value = 0;
    };
    std::vector<Arrival> arrivals(graph_.size());
    for (HandId id = root; id < static_cast<HandId>(graph_.size()); ++id) {
        const auto [from, drawn] = arrivals[id];
        if (id != root && drawn == 0) continue;
        const auto place = static_cast<std::int16_t>(entries_.size());
        places_[id] = place;
        entries_.push_back({id});
        shoes_.push_back(id == root ? shoe : after_draw(shoes_[from], drawn));
        const HandNode& hand = graph_[id];
        if (hand.score.total() == kBestTotal) continue;
        for (std::uint8_t value = kAce; value <= kTen && hand.next[value] != kBustHand; ++value) {
            if (can_draw(shoes_.back(), value)) arrivals[hand.next[value]] = {place, value};
        }
    }
}

Action HandTable::best_action(HandId id, bool may_double) const {
    const Entry& entry = (*this)[id];
    if (graph_[id].score.total() == kBestTotal) return Action::kStand;
    if (may_double && doubled(id) > std::max(entry.stand, entry.hit) + kTieMargin) return Action::kDouble;
    return entry.hit > entry.stand + kTieMargin ? Action::kHit : Action::kStand;
}

}  // namespace plyground::blackjack
