#pragma once

#include <span>
#include <unordered_map>

#include "core/review/judge.hpp"

// Which move lost a game of one seat, all cards seen. Once lost it is always lost, so a few proofs find the move.

namespace plyground {

/// The moves of a line among which the game was lost, as far as is proven.
struct LosingMoves {
    /// The move after the last position that is proven winnable. The root, if there is no such position.
    NodeId first = kNoNode;
    /// The move to the first position that is proven lost.
    NodeId last = kNoNode;
    /// The position whose verdict would best narrow them down, if one is still to be asked about.
    NodeId probe = kNoNode;

    [[nodiscard]] bool is_one(NodeId node) const { return first == node && last == node; }
};

/// Whether a win is possible from each node that has been asked about.
using Verdicts = std::unordered_map<NodeId, Verdict>;

/// A win, a loss, or unknown where the ranking proves neither.
[[nodiscard]] Verdict proven_verdict(const Analysis& ranking);

/// Asks about a probe, on all the judge's threads.
[[nodiscard]] Verdict judge_verdict(const Position& position, const Judge& judge);

/// By the verdicts, the line's end, and what its grades prove. None until a position on it is proven lost.
[[nodiscard]] LosingMoves find_losing_moves(const Record& record, std::span<const NodeId> line,
                                            const Verdicts& verdicts);

}  // namespace plyground
