#pragma once

#include "core/games/durak/play.hpp"

namespace plyground::durak {

/// What the policy knows of one move: the places of seven weights, whose sum is the move's score.
using Features = std::array<int, 7>;

/// Describes the moves of the seat to move in terms of what that seat can see.
///
/// There is a block of weights for each stage of the game and each kind of decision. In a block, each feature is a
/// small table. Any change here calls for training the weights again.
class Situation {
    enum Decision : std::uint8_t { kLeading, kThrowing, kAdding, kBeating, kTransferring, kDecisions };
    /// What the known cards of the player under attack can do about a card.
    enum Reply : std::uint8_t { kUnknownReply, kNoReply, kSuitReply, kTrumpReply };

    /// Two players with open hands, then four lengths of talon for two players, then five for more.
    static constexpr int kStages = 10;

    /// Where each feature's table starts in a block: first those of a card, then those of a take or a pass.
    enum Table : std::uint8_t {
        kRank = 0,
        kHigherCardsLeft = kRank + 18,
        kMates = kHigherCardsLeft + 8,
        kSuitLength = kMates + 9,
        kCostOrder = kSuitLength + 8,
        kAnswer = kCostOrder + 6,
        kSequel = kAnswer + 16,
        kAttacksMade = kSequel + 16,
        kTrumpsOnTable = kAttacksMade + 6,
        kHonoursOnTable = kTrumpsOnTable + 4,
        kOwnCards = kHonoursOnTable + 4,
        kOwnTrumps = kOwnCards + 8,
        kRivalCards = kOwnTrumps + 5,
        kKnownThrowIns = kRivalCards + 8,
        kBlockSize = kKnownThrowIns + 3,
    };

public:
    static constexpr int kWeightCount = kStages * int{kDecisions} * int{kBlockSize};

    /// `unplayed` holds every card of the hands and the talon that isn't in State::known, and no discard.
    Situation(const State& state, CardSet unplayed)
        : state_(state),
          hand_(state.hands[state.to_move]),
          trumps_(state.trumps()),
          elsewhere_((unplayed | state.known) - hand_) {
        const bool open = state.talon_count == 0 && (state.seats == 2 || state.seats_with_cards() <= 2);
        visible_ = open ? elsewhere_ : state.known - hand_;
        const int talon = state.talon_count;
        const int length = int{talon > 0} + int{talon > 3} + int{talon > 8} + int{talon > 15};
        stage_ = open ? 0 : length + (state.seats == 2 ? 0 : 5);
    }

    /// Calls visit(move, features) for each legal move, cheaper cards first.
    template <class Visit>
    void for_each_move(CardSet playable, CardSet transfers, const Visit& visit) const {
        if (state_.phase == Phase::kDefend) {
            by_cost(playable, [&](Card card, int order) { visit(Move::beat(card), of_defence(card, order)); });
            if (!transfers.empty()) {
                const Target next = target(state_.next_in_game(state_.defender));
                by_cost(transfers, [&](Card card, int order) {
                    visit(Move::transfer(card), of_attack(kTransferring, next, card, order));
                });
            }
            visit(Move::take(), of_declining(kBeating, state_.attacker));
            return;
        }
        const Decision later = state_.taking ? kAdding : kThrowing;
        const Decision decision = state_.phase == Phase::kLead ? kLeading : later;
        const Target defender = target(state_.defender);
        by_cost(playable,
                [&](Card card, int order) { visit(Move::attack(card), of_attack(decision, defender, card, order)); });
        if (decision != kLeading) visit(Move::pass(), of_declining(decision, state_.defender));
    }

private:
    /// The player under attack.
    struct Target {
        CardSet shown;
        bool hides_cards;
        /// The mover's cards that the shown ones beat.
        CardSet beatable;
    };

    static int capped(CardSet cards, int most) { return std::min(cards.size(), most); }

    [[nodiscard]] int block(Decision decision) const { return ((stage_ * kDecisions) + decision) * kBlockSize; }

    template <class Visit>
    void by_cost(CardSet cards, const Visit& visit) const {
        for (int order = 0; !cards.empty(); ++order) {
            const Card card = cheapest(cards, trumps_);
            cards.erase(card);
            visit(card, std::min(order, 2));
        }
    }

    /// All the cards of the deck that one of `cards` beats.
    [[nodiscard]] CardSet beaten_by(CardSet cards) const {
        std::uint64_t below = cards.bits() >> kSuitCount;
        for (int shift = kSuitCount; shift < kDeckSize; shift *= 2) below |= below >> shift;
        return CardSet(below) | ((cards & trumps_).empty() ? CardSet() : CardSet::deck() - trumps_);
    }

    [[nodiscard]] Target target(Seat seat) const {
        const CardSet shown = state_.hands[seat] & visible_;
        return {shown, shown != state_.hands[seat], hand_ & beaten_by(shown)};
    }

    [[nodiscard]] Features of_card(Decision decision, Card card, int order, int answer, int sequel) const {
        const int start = block(decision);
        const int trump = int{card.suit() == state_.trump};
        const CardSet suit = CardSet::of(card.suit());
        const CardSet rank = hand_ & CardSet::of(card.rank());
        // The twos to fives of the long deck count as sixes.
        const int height = std::max(static_cast<int>(card.rank()) - static_cast<int>(Rank::k6), 0);
        const int mates = capped(rank - trumps_ - CardSet::of(card), 2);
        return {start + kRank + (trump * 9) + height,
                start + kHigherCardsLeft + (trump * 4) + capped(elsewhere_ & suit & state_.beaters(card), 3),
                start + kMates + (((rank & trumps_).size() + trump) * 3) + mates,
                start + kSuitLength + (trump * 4) + capped(hand_ & suit, 4) - 1,
                start + kCostOrder + (trump * 3) + order,
                start + kAnswer + answer,
                start + kSequel + sequel};
    }

    [[nodiscard]] Features of_attack(Decision decision, const Target& target, Card card, int order) const {
        const CardSet rank = CardSet::of(card.rank());
        const CardSet replies = target.shown & state_.beaters(card);
        Reply reply = target.hides_cards ? kUnknownReply : kNoReply;
        bool follows_up = false;
        if (!replies.empty()) {
            const Card likely = cheapest(replies, trumps_);
            reply = likely.suit() == card.suit() ? kSuitReply : kTrumpReply;
            follows_up = !(hand_ & CardSet::of(likely.rank())).empty();
        }
        const bool comes_back = state_.transfers_allowed && state_.beaten_count == 0 && !(target.shown & rank).empty();
        return of_card(decision, card, order, (reply * 4) + capped(hand_, 4) - 1,
                       (int{follows_up} * 8) + (int{comes_back} * 4) + capped(target.beatable - rank, 3));
    }

    [[nodiscard]] Features of_defence(Card card, int order) const {
        const CardSet rank = CardSet::of(card.rank());
        const bool room = state_.attack_count < state_.limit;
        // How far the card's rank invites more throw-ins.
        int exposure = 2 + capped(elsewhere_ & rank, 3);
        if (!(visible_ & rank).empty()) exposure = 1;
        if (state_.table_ranks.contains(card)) exposure = 0;

        const CardSet rest = hand_ - CardSet::of(card);
        const CardSet threats = room ? visible_ & (state_.table_ranks | rank) : CardSet();
        int danger = 0;
        if (!threats.empty()) {
            danger =
                1 + int{!(threats - beaten_by(rest - trumps_)).empty()} + int{!(threats - beaten_by(rest)).empty()};
        }
        return of_card(kBeating, card, order, (int{room} * 8) + exposure, (danger * 4) + capped(hand_, 4) - 1);
    }

    [[nodiscard]] Features of_declining(Decision decision, Seat rival) const {
        constexpr CardSet kHonours = CardSet::deck(3 * kSuitCount);
        const int start = block(decision);
        return {start + kAttacksMade + state_.attack_count - 1,
                start + kTrumpsOnTable + capped(state_.table & trumps_, 3),
                start + kHonoursOnTable + capped((state_.table & kHonours) - trumps_, 3),
                start + kOwnCards + capped(hand_, 8) - 1,
                start + kOwnTrumps + capped(hand_ & trumps_, 4),
                start + kRivalCards + capped(state_.hands[rival], 7),
                start + kKnownThrowIns + capped(visible_ & state_.table_ranks, 2)};
    }

    const State& state_;
    CardSet hand_;
    CardSet trumps_;
    /// The cards of other hands and of the talon.
    CardSet elsewhere_;
    /// Those of them that the mover knows to be in a hand.
    CardSet visible_;
    int stage_;
};

}  // namespace plyground::durak
