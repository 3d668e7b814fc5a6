#include "core/review/judge.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <mutex>

namespace plyground {
namespace {

/// Exact values that differ by less than this are equal but for rounding.
constexpr double kRoundingLoss = 1e-9;

/// The least loss of an inaccuracy, a mistake and a blunder. From a win to a loss is 2, so the first are 5, 12.5 and 25
/// points of winning chance.
constexpr std::array kLossSteps{0.1, 0.25, 0.5};
constexpr std::array kStakeLossSteps{0.01, 0.05, 0.2};

bool is_puzzle(const Position& position, bool sees_hidden) {
    const Game& game = position.game();
    return position.seats() == 1 && !game.info().for_stakes && (sees_hidden || !game.has_hidden_cards());
}

Request judges_request(const Node& at, const Judge& judge, bool see_hidden) {
    Request request{.budget = judge.budget, .seed = derive_seed(judge.seed, at.ply + 1), .see_hidden = see_hidden};
    request.memory = judge.memory;
    Budget& budget = request.budget;
    budget.threads = 1;
    if (!budget.time && !budget.nodes) budget.time = default_judging_time(*at.position);
    // A forced move loses nothing, and is searched only for the value of the position.
    constexpr int kForcedShare = 4;
    if (budget.time && at.position->moves().size() == 1) {
        budget.time = std::max(*budget.time / kForcedShare, std::chrono::milliseconds(1));
    }
    return request;
}

bool can_lose(const Record& record, NodeId at, const Judge& judge) {
    const Position& position = *record.node(at).position;
    if (position.moves().size() == 1) return false;
    if (!record.game().info().for_stakes || record.mover(at)) return true;
    // A round may open with a choice of stake, which has no best and takes far longer to value than to find that out.
    Request quick = judges_request(record.node(at), judge, false);
    quick.lines = 1;
    return position.analyse(quick).valued;
}

}  // namespace

std::chrono::milliseconds default_judging_time(const Position& position) {
    // A puzzle's solver ends with a proof, often early. Other searches use all they get, for little more.
    return std::chrono::milliseconds(is_puzzle(position, false) ? 1000 : 200);
}

Judgement judgement_of(const Position& position, const Analysis& ranking, Move move) {
    const RankedMove* played = ranking.find(move);
    if (played == nullptr || !ranking.valued) return {.best = position.move_text(move)};
    const RankedMove& first = ranking.moves.front();
    const bool unknown = is_puzzle(position, ranking.saw_hidden) && !(first.exact && played->exact);
    const RankedMove& best = unknown || first.value - played->value < kRoundingLoss ? *played : first;
    const bool unbeatable = (!position.game().info().for_stakes && best.value >= 1) ||
                            std::ranges::all_of(ranking.moves, &RankedMove::exact);
    return {best.text, best.value, best.value - played->value, best.exact && played->exact && unbeatable, best.line};
}

std::optional<Grade> grade_move(const Record& record, NodeId at, Move move, const Judge& judge) {
    if (judge.losses_only && !can_lose(record, at, judge)) return std::nullopt;
    const Node& node = record.node(at);
    const auto judged = [&](bool see_hidden) {
        return judgement_of(*node.position, node.position->analyse(judges_request(node, judge, see_hidden)), move);
    };
    Grade grade{judged(false)};
    const bool wanted = !judge.losses_only || severity_of(record.game(), grade.fair.loss) != Severity::kNone;
    if (judge.all_seeing && wanted && record.game().has_hidden_cards()) grade.all_seeing = judged(true);
    if (judge.budget.stop.stop_requested()) return std::nullopt;
    return grade;
}

std::vector<std::string> right_moves(const Record& record, NodeId at, const Judge& judge) {
    const Position& position = *record.node(at).position;
    const Analysis ranking = position.analyse(judges_request(record.node(at), judge, false));
    std::vector<std::string> right;
    for (const RankedMove& row : ranking.moves) {
        const Judgement judged = judgement_of(position, ranking, row.move);
        if (judged.exact ? judged.loss == 0 : severity_of(record.game(), judged.loss) == Severity::kNone) {
            right.push_back(row.text);
        }
    }
    return right;
}

std::string verdict_text(const Judgement& judged) {
    return (judged.loss > 0 ? fmt::format("{:.3f} lost to {}", judged.loss, judged.best) : "no loss") +
           (judged.exact ? ", proven" : "");
}

Severity severity_of(const Game& game, double loss) {
    const auto& steps = game.info().for_stakes ? kStakeLossSteps : kLossSteps;
    return static_cast<Severity>(std::ranges::upper_bound(steps, loss) - steps.begin());
}

std::string_view severity_name(Severity severity) {
    constexpr std::array<std::string_view, 4> kNames{"", "inaccuracy", "mistake", "blunder"};
    return kNames.at(static_cast<std::size_t>(severity));
}

std::string_view severity_mark(Severity severity) {
    constexpr std::array<std::string_view, 4> kMarks{"", "?!", "?", "??"};
    return kMarks.at(static_cast<std::size_t>(severity));
}

void grade_nodes(const Record& record, const std::vector<NodeId>& nodes, const Judge& judge, const GradeSink& sink) {
    if (nodes.empty()) return;
    const int threads = static_cast<int>(std::min<std::size_t>(std::max(judge.budget.threads, 1), nodes.size()));
    std::atomic<std::size_t> next = 0;
    std::mutex sink_mutex;
    run_on_threads(threads, [&](int /*thread*/) {
        for (std::size_t index = next++; index < nodes.size() && !judge.budget.stop.stop_requested(); index = next++) {
            if (!record.mover(nodes[index])) continue;
            const Node& node = record.node(nodes[index]);
            if (const std::optional<Grade> grade = grade_move(record, node.parent, node.move, judge)) {
                const std::scoped_lock lock(sink_mutex);
                sink(nodes[index], *grade);
            }
        }
    });
}

void LossTotals::add(const Game& game, double move_loss) {
    const Severity severity = severity_of(game, move_loss);
    ++moves;
    inaccuracies += static_cast<std::uint64_t>(severity == Severity::kInaccuracy);
    mistakes += static_cast<std::uint64_t>(severity == Severity::kMistake);
    blunders += static_cast<std::uint64_t>(severity == Severity::kBlunder);
    loss += std::llround(move_loss / kRoundingLoss);
}

double LossTotals::mean_loss() const {
    return moves > 0 ? static_cast<double>(loss) * kRoundingLoss / static_cast<double>(moves) : 0;
}

}  // namespace plyground
