#include "core/games/pyramid/exact_chance.hpp"

#include <algorithm>

namespace plyground::pyramid {
namespace {

/// Suits don't matter, and the unseen cards stay sorted, so views that play alike hash alike.
std::uint64_t rank_hash(const State& state) {
    std::uint64_t hash = derive_seed(state.filled, (state.recycles * kDeckSize) + state.stock.size());
    for (const Pile* pile : {&state.stock, &state.waste}) {
        for (const Card card : *pile) hash = mix(hash + card.pips());
    }
    return hash | 1;
}

}  // namespace

ExactChance::ExactChance(const Rules& rules, Search& search, Meter& meter, std::uint64_t most_nodes)
    : rules_(rules), search_(search), meter_(meter), last_node_(search.nodes() + most_nodes) {}

bool ExactChance::reveals(const State& state, Move move) const {
    return rules_.unseen(after(state, move)) < rules_.unseen(state);
}

std::optional<double> ExactChance::of_move(const State& state, Move move) {
    if (!reveals(state, move)) return of_state(after(state, move));
    const int unseen = rules_.unseen(state);
    double sum = 0;
    for (int first = 0, end = 0; first < unseen; first = end) {
        while (end < unseen && state.stock[end].rank() == state.stock[first].rank()) ++end;
        State dealt = state;
        std::rotate(dealt.stock.begin() + first, dealt.stock.begin() + first + 1, dealt.stock.begin() + unseen);
        const std::optional<double> chance = of_state(after(dealt, move));
        if (!chance) return std::nullopt;
        sum += *chance * (end - first);
    }
    return sum / unseen;
}

std::optional<double> ExactChance::of_state(const State& state) {
    constexpr std::uint64_t kNodesBetweenShareChecks = 32;
    if (state.filled == 0) return 1;
    const std::uint64_t key = rank_hash(state);
    if (const double* chance = known_.find(key)) return *chance;
    if (search_.hopeless(state)) return 0;
    if (search_.nodes() % kNodesBetweenShareChecks == 0 && meter_.share_spent() > 0.5) last_node_ = 0;
    if (!search_.count_node() || search_.nodes() > last_node_) return std::nullopt;

    double best = 0;
    if (rules_.unseen(state) <= 1) {
        const Verdict verdict = search_.decide(state, last_node_ - search_.nodes());
        if (verdict == Verdict::kUnknown) return std::nullopt;
        best = verdict == Verdict::kWin ? 1 : 0;
    } else {
        for (const Move move : legal_moves(rules_, state)) {
            const std::optional<double> chance = of_move(state, move);
            if (!chance) return std::nullopt;
            best = std::max(best, *chance);
            // Nothing is gained by keeping a king.
            if (best == 1 || move.kind == Move::Kind::kKing) break;
        }
    }
    if (!known_.make_room(1, meter_.budget().memory_bytes / 2, meter_)) return std::nullopt;
    return known_.insert(key, best);
}

std::vector<Move> ExactChance::line(State state, Move move) {
    const std::optional<double> chance = of_move(state, move);
    std::vector<Move> moves{move};
    while (chance > 0 && !reveals(state, moves.back())) {
        Rules::play(state, moves.back());
        const Rules::Moves legal = legal_moves(rules_, state);
        const Move* next = std::ranges::find(legal, chance, [&](Move later) { return of_move(state, later); });
        if (next == legal.end()) break;
        moves.push_back(*next);
    }
    return moves;
}

}  // namespace plyground::pyramid
