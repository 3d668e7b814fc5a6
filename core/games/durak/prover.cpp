#include "core/games/durak/prover.hpp"

namespace plyground::durak {
namespace {

constexpr int kNodesPerSpend = 8;
/// The margin of an answer that the run of takes has no bearing on.
constexpr int kAnyRun = kMostTakes;
/// Lines of more moves than this would endanger the stack. Only long runs of takes among many cards get there.
constexpr int kDeepestProof = 1500;

constexpr float kEndless = std::numeric_limits<float>::infinity();
constexpr Effort kForced{0, kEndless};
constexpr Effort kFoiled{kEndless, 0};
/// Transpositions are counted many times over, so sums have to be kept from overflowing.
constexpr float kGreatestEffort = 1e30F;
/// A move is searched until it looks this many times as hard as the next. Changing moves less often saves replaying.
constexpr float kPersistence = 4;
/// Keeps rounding from handing a move a limit that it has reached already.
constexpr float kLeeway = 1.01F;
/// A move that the policy scores this far below its favourite has to look four times as easy to be tried first.
constexpr float kDislikedScore = 40;

std::uint64_t proof_key(const State& state, Goal goal) {
    std::uint64_t bout = 0;
    const auto pack = [&](int number, int bits) { bout = (bout << bits) | static_cast<std::uint64_t>(number); };
    // The order of beaten cards no longer matters, nor that of any card once the defender has said take.
    const int unbeaten = state.phase == Phase::kDefend ? state.attack_count - state.beaten_count : 0;
    for (int card = 0; card < unbeaten; ++card) pack(state.attacks[state.beaten_count + card].index() + 1, 6);
    pack(state.beaten_count, 3);
    pack(int{state.taking}, 1);
    pack(state.attacker, 3);
    pack(state.to_move, 3);
    pack(state.talon_count, 6);
    pack(goal.seat, 3);
    pack(int{goal.result > 0}, 1);
    pack(static_cast<int>(goal.opposition), 2);
    std::uint64_t key = mix(mix(bout) + static_cast<std::uint64_t>(goal.moves_left)) + state.table.bits();
    for (Seat seat = 0; seat < state.seats; ++seat) key = mix(key) + state.hands[seat].bits();
    return mix(key);
}

/// The move of a seat that has only one, or that plays by rule.
std::optional<Move> only_move(const State& state, CardSet unplayed, Goal goal) {
    const bool by_rule = state.to_move != goal.seat && goal.opposition != Opposition::kPerfect;
    if (by_rule && goal.opposition == Opposition::kPolicy) return policy_ranking(state, unplayed)[0].move;
    const int cards = (state.playable() | transfers_of(state)).size();
    if (by_rule || cards == int{state.phase == Phase::kLead}) return greedy_move(state);
    return std::nullopt;
}

/// No effort is reported as more than kGreatestEffort, so a limit beyond it is no limit.
float as_limit(float effort) { return effort * kLeeway < kGreatestEffort ? effort * kLeeway : kEndless; }

/// One move of a position that is being searched.
struct Attempt {
    Move move;
    Effort effort;
    /// The less the policy likes the move, the more its effort counts against trying it.
    float reluctance;
};

StaticVector<Attempt, Moves::capacity()> first_attempts(const State& state, CardSet unplayed) {
    const auto cards = static_cast<float>((unplayed | state.known | state.table).size());
    // Proofs grow steeply with the cards in play.
    const float guess = cards * cards * cards * cards;
    const auto ranking = policy_ranking(state, unplayed);
    StaticVector<Attempt, Moves::capacity()> attempts;
    for (const auto& [move, score] : ranking) {
        const float dislike = 1 + (static_cast<float>(ranking[0].score - score) / kDislikedScore);
        attempts.push_back({move, {guess, guess}, dislike * dislike});
    }
    return attempts;
}

Goal one_move_later(Goal goal) {
    if (goal.moves_left != Goal::kNoMoveLimit) --goal.moves_left;
    return goal;
}

/// Whether the seat to move wants the goal to be reached.
bool strives(const State& state, Goal goal) { return (state.to_move == goal.seat) == (goal.result > 0); }

/// A seat that has gone out can no longer lose, whatever the others make of the rest.
bool is_safe_from(const State& state, Goal goal) {
    return goal.result < 0 && state.phase == Phase::kLead && state.hands[goal.seat].empty();
}

}  // namespace

std::optional<bool> Prover::forces(const State& state, Goal goal, const Spend& spend) {
    spend_ = &spend;
    cut_short_ = false;
    const Proof proof = search(state, unplayed_cards(state), goal, {kEndless, kEndless}, 0);
    return proof.settled() ? std::optional(proof.effort.to_force == 0) : std::nullopt;
}

std::optional<int> Prover::value(const State& state, Seat seat, Opposition opposition, const Spend& spend) {
    for (const int result : {1, -1}) {
        const std::optional<bool> forced = forces(state, {seat, result, opposition}, spend);
        if (!forced) return std::nullopt;
        if (*forced) return result;
    }
    return 0;
}

std::vector<Move> Prover::line(State state, Seat seat, int value, const Spend& spend, int most_moves) {
    std::vector<Move> moves;
    std::vector<std::uint64_t> keys;
    Goal goal{seat, value, Opposition::kPerfect, most_moves};
    for (; !state.over(); goal = one_move_later(goal)) {
        // A winner who has takes to spare may go round in circles, which the line does without.
        const std::uint64_t key = proof_key(state, goal);
        if (value != 0) keys.erase(std::ranges::find(keys, key), keys.end());
        moves.resize(keys.size());
        keys.push_back(key);
        // In a drawn game each side has to foil the other's goal.
        if (value == 0) goal.result = state.to_move == seat ? -1 : 1;
        const bool free_choice = value != 0 && !strives(state, goal);
        const std::optional<Move> move =
            free_choice ? policy_ranking(state, unplayed_cards(state))[0].move : keeping_move(state, goal, spend);
        if (!move) break;
        moves.push_back(*move);
        play(state, *move);
    }
    return moves;
}

std::optional<Move> Prover::keeping_move(const State& state, Goal goal, const Spend& spend) {
    for (const auto& [move, score] : policy_ranking(state, unplayed_cards(state))) {
        const std::optional<bool> forced = forces(after(state, move), one_move_later(goal), spend);
        if (!forced) break;
        if (*forced == strives(state, goal)) return move;
    }
    return std::nullopt;
}

std::optional<bool> Prover::recall(State state, Goal goal) const {
    while (!state.over()) {
        if (is_safe_from(state, goal)) return false;
        if (const std::optional<Move> move = only_move(state, unplayed_cards(state), goal)) {
            play(state, *move);
            continue;
        }
        const ProofTable::Entry entry = table_.find(proof_key(state, goal));
        if (state.takes > entry.forced_up_to && state.takes < entry.foiled_from) return std::nullopt;
        return state.takes <= entry.forced_up_to;
    }
    return result_for(state, goal.seat) == goal.result;
}

Prover::Proof Prover::search(const State& state, CardSet unplayed, Goal goal, Effort limit, int depth) {
    if (state.over()) {
        const bool drawn_by_takes = state.seats_with_cards() > 1;
        if (result_for(state, goal.seat) != goal.result) return {kFoiled, drawn_by_takes ? 0 : kAnyRun};
        // A game that ends by itself may do so on the last take of a run.
        return {kForced, kMostTakes - state.takes};
    }
    if (goal.moves_left <= 0 || is_safe_from(state, goal)) return {kFoiled, kAnyRun};
    const std::optional<Move> move = only_move(state, unplayed, goal);
    Proof proof = move ? search_move(state, *move, unplayed, goal, limit, depth)
                       : search_choice(state, unplayed, goal, limit, depth);
    if (proof.effort.to_force == 0) proof.margin = std::min(proof.margin, kMostTakes - 1 - state.takes);
    return proof;
}

Prover::Proof Prover::search_move(State state, Move move, CardSet unplayed, Goal goal, Effort limit, int depth) {
    cut_short_ |= depth > kDeepestProof;
    if (cut_short_) return {{1, 1}, 0};
    play_tracked(state, unplayed, move);
    const Proof proof = search(state, unplayed, one_move_later(goal), limit, depth + 1);
    const bool run_broken = state.attack_count == 0 && state.takes == 0;
    return {proof.effort, run_broken ? kAnyRun : proof.margin};
}

Prover::Proof Prover::search_choice(const State& state, CardSet unplayed, Goal goal, Effort limit, int depth) {
    ProofTable::Entry entry = table_.find(proof_key(state, goal));
    if (state.takes <= entry.forced_up_to) return {kForced, entry.forced_up_to - state.takes};
    if (state.takes >= entry.foiled_from) return {kFoiled, state.takes - entry.foiled_from};
    if (--positions_to_next_spend_ < 0) {
        positions_to_next_spend_ = kNodesPerSpend * kPositionsPerNode;
        cut_short_ = !(*spend_)(kNodesPerSpend);
    }
    if (const Effort known = entry.effort(); known.reaches(limit)) return {known, 0};

    const Proof proof = search_moves(state, unplayed, goal, limit, depth);
    if (proof.effort.to_force == 0) {
        entry.forced_up_to = static_cast<std::int8_t>(std::min(state.takes + proof.margin, kMostTakes - 1));
    } else if (proof.effort.to_foil == 0) {
        entry.foiled_from = static_cast<std::int8_t>(std::max(state.takes - proof.margin, 0));
    }
    entry.set_effort(proof.settled() ? Effort{0, 0} : proof.effort);
    table_.store(entry);
    return proof;
}

Prover::Proof Prover::search_moves(const State& state, CardSet unplayed, Goal goal, Effort limit, int depth) {
    // Efforts are turned round for a mover who wants to foil, so that here the mover always wants to force.
    const auto turned = [wanted = strives(state, goal)](Effort effort) {
        return wanted ? effort : Effort{effort.to_foil, effort.to_force};
    };
    limit = turned(limit);
    StaticVector<Attempt, Moves::capacity()> attempts = first_attempts(state, unplayed);
    // Where takes can't go round, the policy's order is good enough to finish one move before starting the next.
    const float persistence = state.transfers_allowed || state.seats > 2 ? kPersistence : kEndless;
    int least_margin = kAnyRun;
    for (;;) {
        Effort whole{kEndless, 0};
        float second_easiest = kEndless;
        Attempt* easiest = nullptr;
        for (Attempt& attempt : attempts) {
            const float to_force = attempt.effort.to_force * attempt.reluctance;
            second_easiest = std::min(second_easiest, std::max(to_force, whole.to_force));
            if (to_force < whole.to_force) easiest = &attempt;
            whole = {std::min(whole.to_force, to_force), whole.to_foil + attempt.effort.to_foil};
        }
        if (easiest == nullptr) return {turned(kFoiled), least_margin};
        if (cut_short_ || whole.reaches(limit)) {
            return {turned({std::min(whole.to_force, kGreatestEffort), std::min(whole.to_foil, kGreatestEffort)}), 0};
        }

        const float until_second = second_easiest * persistence;
        const Effort allowed{as_limit(std::min(limit.to_force, until_second) / easiest->reluctance),
                             as_limit(limit.to_foil - whole.to_foil + easiest->effort.to_foil)};
        const Proof reply = search_move(state, easiest->move, unplayed, goal, turned(allowed), depth);
        easiest->effort = turned(reply.effort);
        if (easiest->effort.to_force == 0) return reply;
        if (easiest->effort.to_foil == 0) least_margin = std::min(least_margin, reply.margin);
    }
}

}  // namespace plyground::durak
