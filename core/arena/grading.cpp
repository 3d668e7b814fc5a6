#include "core/arena/grading.hpp"

#include <algorithm>
#include <array>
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

}  // namespace

std::chrono::milliseconds default_judging_time(const Position& position) {
    // A puzzle's solver ends with a proof, often early. Other searches use all they get, for little more.
    const bool puzzle = position.seats() == 1 && !position.game().has_hidden_cards();
    return std::chrono::milliseconds(puzzle ? 1000 : 200);
}

Analysis judge_moves(const Position& position, const Judge& judge, bool see_hidden) {
    Request request{.budget = judge.budget, .seed = judge.seed, .see_hidden = see_hidden};
    Budget& budget = request.budget;
    if (!budget.time && !budget.nodes) budget.time = default_judging_time(position);
    // A forced move loses nothing, and is searched only for the value of the position.
    constexpr int kForcedShare = 4;
    if (budget.time && position.moves().size() == 1) {
        budget.time = std::max(*budget.time / kForcedShare, std::chrono::milliseconds(1));
    }
    return position.analyse(request);
}

Judgement judgement_of(const Game& game, const Analysis& ranking, Move move) {
    const RankedMove& played = *ranking.find(move);
    const bool as_good = ranking.moves.front().value - played.value < kRoundingLoss;
    const RankedMove& best = as_good ? played : ranking.moves.front();
    const bool unbeatable =
        (!game.info().for_stakes && best.value >= 1) || std::ranges::all_of(ranking.moves, &RankedMove::exact);
    return {best.text, best.value, best.value - played.value, best.exact && played.exact && unbeatable, best.line};
}

std::optional<Grade> grade_move(const Position& position, Move move, const Judge& judge) {
    const Game& game = position.game();
    Grade grade{judgement_of(game, judge_moves(position, judge), move)};
    if (judge.all_seeing && game.has_hidden_cards()) {
        grade.all_seeing = judgement_of(game, judge_moves(position, judge, true), move);
    }
    if (judge.budget.stop.stop_requested()) return std::nullopt;
    return grade;
}

std::vector<std::string> right_moves(const Game& game, const Analysis& ranking) {
    std::vector<std::string> right;
    for (const RankedMove& row : ranking.moves) {
        const Judgement judged = judgement_of(game, ranking, row.move);
        // Against a proven win, a move that is only thought to be nearly as good isn't good enough.
        const bool proven = ranking.moves.front().exact;
        if (proven ? judged.loss == 0 : severity_of(game, judged.loss) == Severity::kNone) right.push_back(row.text);
    }
    return right;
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
        Judge own = judge;
        own.budget.threads = 1;
        for (std::size_t index = next++; index < nodes.size() && !judge.budget.stop.stop_requested(); index = next++) {
            if (!record.mover(nodes[index])) continue;
            const Node& node = record.node(nodes[index]);
            own.seed = derive_seed(judge.seed, node.ply);
            if (const std::optional<Grade> grade = grade_move(*record.node(node.parent).position, node.move, own)) {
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
