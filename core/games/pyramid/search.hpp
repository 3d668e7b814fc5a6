#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/games/pyramid/bound.hpp"

namespace plyground::pyramid {

/// Exact searches with the stock seen, on one thread. They take the position that the Search was made for and any that
/// can follow it, with the stock in any order.
class Search {
public:
    static constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max();

    /// A smaller share of the memory would slow a thread down by more than the thread adds.
    static constexpr std::size_t kBytesPerThread = std::size_t{8} << 20;

    /// `on_report` is called whenever the meter says that a report is due.
    Search(const Rules& rules, const State& state, Meter& meter, std::size_t memory_bytes,
           std::function<void()> on_report = {});

    /// Win or loss by depth-first search; unknown if the budget or `most_nodes` runs out first.
    [[nodiscard]] Verdict decide(const State& state, std::uint64_t most_nodes = kNoLimit);

    /// Like decide(), with a winning line or the reason for the result.
    struct Answer {
        Verdict verdict = Verdict::kUnknown;
        std::vector<Move> line;
        std::string reason;
    };
    [[nodiscard]] Answer answer(const State& state);

    /// Replaces a winning line by a shortest one, found by A*. False, with the line as it was, if the budget runs out.
    [[nodiscard]] bool shorten(const State& state, std::vector<Move>& line);

    /// Whether the state is lost in every order of the stock for a simple reason, and that reason.
    [[nodiscard]] bool hopeless(const State& state);
    [[nodiscard]] std::string why_hopeless(const State& state);

    /// Counts a node, and says whether the budget allows it.
    [[nodiscard]] bool count_node();
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
    /// Nodes are charged to the meter in batches; this charges the rest.
    void charge_meter() { meter_.spend(nodes_ - std::exchange(charged_nodes_, nodes_)); }
    /// Why the last search gave up.
    [[nodiscard]] std::string_view obstacle() const;

private:
    static constexpr std::uint64_t kNodesPerCheck = 64;

    [[nodiscard]] Verdict explore(const Layout& layout, Point point);
    [[nodiscard]] std::size_t spare_bytes() const { return memory_bytes_ - std::min(memory_bytes_, bound_.bytes()); }

    const Rules& rules_;
    Meter& meter_;
    std::size_t memory_bytes_;
    std::function<void()> on_report_;
    Bound bound_;
    std::uint64_t nodes_ = 0;
    std::uint64_t charged_nodes_ = 0;
    std::uint64_t last_node_ = kNoLimit;
    /// For each set of cards, the earliest time at which it is known to be lost.
    KeyTable<Places, int> lost_from_;
    /// The removals of the last win, from its end.
    std::vector<Places> plan_;
};

}  // namespace plyground::pyramid
