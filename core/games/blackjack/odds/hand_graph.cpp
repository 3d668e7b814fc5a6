#include "core/games/blackjack/odds/hand_graph.hpp"

#include <vector>

namespace plyground::blackjack {
namespace {

/// Each hand is made once, from the hand without its lowest card. Adding a higher card is the same as adding it to
/// that smaller hand and then adding the lowest card again, so no look-up by contents is needed.
std::vector<HandNode> build_hand_graph() {
    struct Origin {
        HandId smaller;
        int lowest;
    };
    std::vector<HandNode> nodes(1);
    std::vector<Origin> origins{{kEmptyHand, kTen}};
    nodes.front().next.fill(kBustHand);
    for (int hard = 1; hard <= kBestTotal; ++hard) {
        const auto smaller_hands = static_cast<HandId>(nodes.size());
        for (HandId id = 0; id < smaller_hands; ++id) {
            const int value = hard - nodes[id].score.hard;
            if (value > origins[id].lowest) continue;
            HandNode grown{nodes[id].counts, static_cast<std::uint8_t>(nodes[id].size + 1),
                           nodes[id].score.plus(value)};
            ++grown.counts[value];
            grown.next.fill(kBustHand);
            nodes[id].next[value] = static_cast<HandId>(nodes.size());
            nodes.push_back(grown);
            origins.push_back({id, value});
        }
    }
    for (std::size_t id = 1; id < nodes.size(); ++id) {
        const auto [smaller, lowest] = origins[id];
        for (int value = lowest + 1; value <= kTen && !nodes[id].score.plus(value).bust(); ++value) {
            nodes[id].next[value] = nodes[nodes[smaller].next[value]].next[lowest];
        }
    }
    return nodes;
}

}  // namespace

std::span<const HandNode> hand_graph() {
    static const std::vector<HandNode> graph = build_hand_graph();
    return graph;
}

HandId hand_id(const Hand& hand) {
    HandId id = kEmptyHand;
    for (const Card card : hand) id = hand_graph()[id].next[value_of(card)];
    return id;
}

}  // namespace plyground::blackjack
