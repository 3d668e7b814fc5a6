#include "core/games/pegs/known_wins.hpp"

namespace plyground::pegs {

void KnownWins::remember(State state, std::span<const Move> line) {
    constexpr std::size_t kMostPositions = 50'000;
    const std::lock_guard lock(mutex_);
    if (next_move_.size() > kMostPositions) next_move_.clear();
    for (const Move move : line) {
        next_move_.insert_or_assign(state_hash(state), move);
        Rules::play(state, move);
    }
}

std::optional<std::vector<Move>> KnownWins::recall(const Rules& rules, State state) const {
    const std::lock_guard lock(mutex_);
    std::vector<Move> line;
    while (!rules.won(state)) {
        const auto found = next_move_.find(state_hash(state));
        if (found == next_move_.end() || !legal_moves(rules, state).contains(found->second)) return std::nullopt;
        line.push_back(found->second);
        Rules::play(state, found->second);
    }
    return line;
}

}  // namespace plyground::pegs
