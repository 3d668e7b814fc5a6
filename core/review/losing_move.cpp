#include "core/review/losing_move.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace plyground {
namespace {

/// The proven grade of the move to a node, with all cards seen.
const Judgement* proof_of(const Record& record, NodeId node) {
    const Grade* grade = record.grade(node);
    if (grade == nullptr || (record.game().has_hidden_cards() && !grade->all_seeing)) return nullptr;
    const Judgement& judged = grade->all_seeing ? *grade->all_seeing : grade->fair;
    return judged.exact ? &judged : nullptr;
}

/// Nothing for a position that nobody has asked about.
std::optional<Verdict> known_verdict(const Record& record, std::span<const NodeId> onward, const Verdicts& verdicts) {
    const auto by_value = [](double value) { return value > 0 ? Verdict::kWin : Verdict::kLoss; };
    const Position& position = *record.node(onward[0]).position;
    if (position.over()) return by_value(position.returns().front());
    if (const Judgement* before = proof_of(record, onward[0])) return by_value(before->value - before->loss);
    if (const Judgement* after = onward.size() > 1 ? proof_of(record, onward[1]) : nullptr)
        return by_value(after->value);
    const auto found = verdicts.find(onward[0]);
    return found != verdicts.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace

Verdict proven_verdict(const Analysis& ranking) {
    if (!ranking.valued) return Verdict::kUnknown;
    if (ranking.moves.front().exact && ranking.moves.front().value == 1) return Verdict::kWin;
    const auto lost = [](const RankedMove& move) { return move.exact && move.value == -1; };
    return std::ranges::all_of(ranking.moves, lost) ? Verdict::kLoss : Verdict::kUnknown;
}

Verdict judge_verdict(const Position& position, const Judge& judge) {
    Request request{.budget = judge.budget, .seed = judge.seed, .see_hidden = true, .memory = judge.memory};
    if (!request.budget.time && !request.budget.nodes) request.budget.time = default_judging_time(position);
    return position.solve(request).result;
}

LosingMoves find_losing_moves(const Record& record, std::span<const NodeId> line, const Verdicts& verdicts) {
    std::size_t after_win = 0;
    std::vector<NodeId> open;
    for (std::size_t index = 0; index < line.size(); ++index) {
        const std::optional<Verdict> verdict = known_verdict(record, line.subspan(index), verdicts);
        // Late positions are the quickest to settle, so the probe leans towards the loss.
        if (verdict == Verdict::kLoss)
            return {line[after_win], line[index], open.empty() ? kNoNode : open[open.size() * 2 / 3]};
        if (!verdict) open.push_back(line[index]);
        if (verdict != Verdict::kWin) continue;
        after_win = index + 1;
        open.clear();
    }
    return {};
}

}  // namespace plyground
