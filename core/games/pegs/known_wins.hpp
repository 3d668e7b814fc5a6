#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "core/games/pegs/rules.hpp"

namespace plyground::pegs {

/// The wins that one asker's searches have found, so that whoever follows one never sees it turn unknown. Threads may
/// share it.
class KnownWins {
public:
    void remember(State state, std::span<const Move> line);
    /// A line is played through before it is returned, so one from other rules or a clashing hash does no harm.
    [[nodiscard]] std::optional<std::vector<Move>> recall(const Rules& rules, State state) const;

private:
    mutable std::mutex mutex_;
    std::unordered_map<std::uint64_t, Move> next_move_;
};

}  // namespace plyground::pegs
