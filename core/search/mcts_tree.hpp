#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <deque>
#include <limits>
#include <vector>

#include "core/game/rules.hpp"
#include "core/search/random_play.hpp"

namespace plyground {

/// One thread's information-set Monte Carlo tree: each simulation samples a state that agrees with the seat's view and
/// walks only the moves that are legal in that sample (Cowling, Powley and Whitehouse, 2012).
///
/// `Sampler` is called with an Rng and returns a State.
template <GameRules R, class Sampler>
class MctsTree {
public:
    using State = typename R::State;
    using NodeIndex = std::uint32_t;
    static constexpr NodeIndex kRoot = 0;

    struct Node {
        typename R::Move move{};
        NodeIndex parent = kRoot;
        /// The root is nobody's child, so kRoot also stands for "none" in these two.
        NodeIndex first_child = kRoot;
        NodeIndex next_sibling = kRoot;
        Seat mover = 0;
        std::uint64_t visits = 0;
        /// The number of the parent's visits in which this move was legal.
        std::uint64_t chances = 0;
        /// The simulation that added the node. Its sample is one in which the node's line can be played.
        std::uint64_t birth = 0;
        /// Sums for the mover: the values of the games, and those eased by closeness, which steer the search.
        double returns = 0;
        double reward = 0;

        [[nodiscard]] double value() const { return returns / static_cast<double>(visits); }
    };

    MctsTree(R rules, Sampler sampler, std::uint64_t seed, double exploration, std::size_t memory_bytes)
        : rules_(std::move(rules)),
          sampler_(std::move(sampler)),
          seed_(seed),
          exploration_(exploration),
          most_nodes_(std::clamp<std::size_t>(memory_bytes / sizeof(Node), R::Moves::capacity() + 1,
                                              std::numeric_limits<NodeIndex>::max())),
          nodes_(1) {}

    void simulate() {
        const std::uint64_t number = nodes_[kRoot].visits++;
        Rng rng(derive_seed(seed_, number));
        State state = sampler_(rng);
        NodeIndex leaf = kRoot;
        for (NodeIndex child = step(leaf, state, rng); child != kRoot; child = step(leaf, state, rng)) {
            leaf = child;
            rules_.play(state, nodes_[leaf].move);
            if (nodes_[leaf].visits == 0) {
                nodes_[leaf].birth = number;
                break;
            }
        }
        play_randomly(rules_, state, rng);
        back_up(leaf, state);
    }

    [[nodiscard]] const Node& node(NodeIndex index) const { return nodes_[index]; }

    /// The most visited first.
    [[nodiscard]] std::vector<NodeIndex> children(NodeIndex parent) const {
        std::vector<NodeIndex> found;
        for (NodeIndex child = nodes_[parent].first_child; child != kRoot; child = nodes_[child].next_sibling) {
            found.push_back(child);
        }
        std::ranges::stable_sort(found, std::greater{}, [&](NodeIndex child) { return nodes_[child].visits; });
        return found;
    }

    /// The texts of the moves from the root to a node.
    [[nodiscard]] std::vector<std::string> line_to(NodeIndex index) const {
        std::vector<typename R::Move> moves;
        for (NodeIndex at = index; at != kRoot; at = nodes_[at].parent) moves.push_back(nodes_[at].move);
        std::ranges::reverse(moves);
        Rng rng(derive_seed(seed_, nodes_[index].birth));
        return line_text(rules_, sampler_(rng), moves);
    }

private:
    /// The child to walk to: a new one for a move that is still untried, or else the best by UCB1. kRoot where the walk
    /// ends, because the game is over or the tree is full.
    NodeIndex step(NodeIndex parent, const State& state, Rng& rng) {
        typename R::Moves untried = legal_moves(rules_, state);
        if (untried.empty()) return kRoot;
        const Seat mover = rules_.to_move(state);
        NodeIndex best = kRoot;
        double best_bound = -std::numeric_limits<double>::infinity();
        for (NodeIndex index = nodes_[parent].first_child; index != kRoot; index = nodes_[index].next_sibling) {
            Node& child = nodes_[index];
            auto* const legal = std::find(untried.begin(), untried.end(), child.move);
            if (legal == untried.end() || child.mover != mover) continue;
            *legal = untried.back();
            untried.pop_back();
            const auto visits = static_cast<double>(child.visits);
            const double doubt = std::sqrt(std::log(static_cast<double>(++child.chances)) / visits);
            if (const double bound = (child.reward / visits) + (exploration_ * doubt); bound > best_bound) {
                best_bound = bound;
                best = index;
            }
        }
        if (untried.empty()) return best;
        if (nodes_.size() >= most_nodes_) return kRoot;
        nodes_.push_back({.move = untried[rng.below(untried.size())],
                          .parent = parent,
                          .next_sibling = nodes_[parent].first_child,
                          .mover = mover,
                          .chances = 1});
        return nodes_[parent].first_child = static_cast<NodeIndex>(nodes_.size() - 1);
    }

    [[nodiscard]] double value_of(const State& end, Seat seat) const {
        if constexpr (requires { rules_.value(end, seat); }) return rules_.value(end, seat);
        return rules_.returns(end, seat);
    }

    void back_up(NodeIndex leaf, const State& end) {
        for (NodeIndex index = leaf; index != kRoot; index = nodes_[index].parent) {
            Node& visited = nodes_[index];
            const double result = value_of(end, visited.mover);
            ++visited.visits;
            visited.returns += result;
            visited.reward += result;
            // Random play almost never wins a solitaire, so near misses have to show the way.
            if constexpr (requires { rules_.closeness(end); }) visited.reward += result < 0 ? rules_.closeness(end) : 0;
        }
    }

    R rules_;
    Sampler sampler_;
    std::uint64_t seed_;
    double exploration_;
    std::size_t most_nodes_;
    /// A deque grows without copying, which keeps to the memory cap and never stalls a stop.
    std::deque<Node> nodes_;
};

}  // namespace plyground
