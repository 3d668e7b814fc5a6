#include "core/games/blackjack/solver.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <mutex>

#include "core/game/inlining.hpp"
#include "core/games/blackjack/odds/edge.hpp"
#include "core/games/blackjack/odds/move_values.hpp"

namespace plyground::blackjack {
namespace {

/// Tries every way to play the round out. Once the budget is spent, it finishes each line as the dealer would.
class OpenSearch {
public:
    struct Result {
        Tenths gain = std::numeric_limits<Tenths>::min();
        /// The last move first.
        std::vector<Move> reversed_line;
    };

    OpenSearch(const Rules& rules, const Budget& budget) : rules_(rules), meter_(budget) {}

    Result after(State state, Move move) {
        if (++nodes_ % kNodesInBatch == 0) meter_.spend(kNodesInBatch);
        rules_.play(state, move);
        Result result = best(state);
        result.reversed_line.push_back(move);
        return result;
    }

    Result best(const State& state) {
        if (state.phase == Phase::kOver) return {state.gain};
        if (state.phase == Phase::kBet || meter_.exhausted()) return after(state, rules_.greedy(state));
        Result found;
        for (const Move move : legal_moves(rules_, state)) {
            Result result = after(state, move);
            const bool shorter = result.gain == found.gain && result.reversed_line.size() < found.reversed_line.size();
            if (result.gain > found.gain || shorter) found = std::move(result);
        }
        return found;
    }

    [[nodiscard]] std::vector<std::string> line(const State& state, const Result& result) const {
        return line_text(rules_, state, std::vector(result.reversed_line.rbegin(), result.reversed_line.rend()));
    }
    [[nodiscard]] bool complete() const { return !meter_.exhausted(); }
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
    [[nodiscard]] double seconds() const { return meter_.seconds(); }

private:
    static constexpr std::uint64_t kNodesInBatch = 256;

    const Rules& rules_;
    Meter meter_;
    std::uint64_t nodes_ = 0;
};

std::string gain_words(double gain) {
    return gain == 0 ? "breaks even" : fmt::format("{} {}", gain > 0 ? "wins" : "loses", std::abs(gain));
}

Analysis choice_first(const Rules& rules, const Round& round, Move chosen) {
    Rules::Moves moves;
    rules.list_moves(round, moves);
    Move* const first = std::ranges::find(moves, chosen);
    std::rotate(moves.begin(), first, first + 1);
    Analysis analysis{.valued = false};
    for (const Move move : moves) analysis.moves.push_back(ranked(rules, State{round}, move));
    return analysis;
}

/// Every bet has the same value per unit, so the minimum stays first. The notes say what each expects in all.
Analysis analyse_bets(const Rules& rules, const View& view, const Request& request) {
    Analysis analysis = choice_first(rules, view, rules.greedy(view));
    if (request.lines == 1) return analysis;
    const auto shoe =
        analyse_shoe(rules.house(), Composition(view.unseen), request.budget.threads, request.budget.stop);
    if (!shoe) return analysis;
    for (RankedMove& row : analysis.moves) {
        row.value = shoe->edge;
        row.exact = shoe->exact;
        row.note = fmt::format("{:+.4f} minimum bets", shoe->edge * decode<Move>(row.move).bet);
    }
    analysis.valued = true;
    analysis.nodes = shoe->hands;
    analysis.summary =
        fmt::format("The {} has an edge of {:.2f}%", shoe->edge > 0 ? "player" : "house", 100 * std::abs(shoe->edge));
    return analysis;
}

Analysis analyse_moves(const Rules& rules, const View& view) {
    const Round& round = view;
    MoveValues values = move_values(rules, view);
    Analysis analysis{.nodes = values.hands};
    for (MoveValue& move : values.moves) {
        RankedMove row = ranked(rules, State{round}, move.move, move.value, move.exact);
        row.note = std::move(move.note);
        // Rounding must not break a tie.
        const auto worse = [&](const RankedMove& other) { return other.value + kTieMargin < row.value; };
        const auto place = std::ranges::find_if(analysis.moves, worse);
        if (place != analysis.moves.begin()) row.value = std::min(row.value, std::prev(place)->value);
        analysis.moves.insert(place, std::move(row));
    }
    analysis.summary = fmt::format("Expects {:+.3f} of the bet", analysis.moves.front().value);
    return analysis;
}

template <class Choose>
PLYGROUND_FLATTEN RoundTotals play_shoe(const Rules& rules, State state, std::uint64_t most_rounds,
                                        const Choose& choose) {
    RoundTotals totals;
    while (totals.rounds < most_rounds) {
        // A call for each phase, and one for an unsplit hand, so that each is compiled for its own case.
        for (; state.phase == Phase::kBet; ++totals.moves) rules.play(state, choose(state));
        for (; state.phase == Phase::kInsurance; ++totals.moves) rules.play(state, choose(state));
        for (; state.phase == Phase::kPlay && state.hand_count == 1 && state.active == 0; ++totals.moves) {
            rules.play(state, choose(state));
        }
        for (; state.phase == Phase::kPlay; ++totals.moves) rules.play(state, choose(state));
        totals.add_round(Rules::returns(state, 0) * Rules::stake(state));
        const std::optional<Move> step = rules.next_round(state);
        if (!step) break;
        rules.play(state, *step);
    }
    return totals;
}

}  // namespace

std::vector<AgentSpec> Solver::agents() {
    return {{"basic", "The total-based chart worked out for the rules and a full shoe; it never insures"},
            {"best", "The move with the highest exact value for the cards that are unseen"}};
}

Analysis Solver::analyse(const Rules& rules, const View& view, const Request& request) const {
    if (request.agent == "basic") {
        const Chart* chart = basic_chart(rules.house(), request.budget.stop);
        return choice_first(rules, view, chart != nullptr ? chart->choose(rules, view) : rules.greedy(view));
    }
    const Meter meter(request.budget);
    Analysis analysis = view.phase == Phase::kBet ? analyse_bets(rules, view, request) : analyse_moves(rules, view);
    analysis.seconds = meter.seconds();
    return analysis;
}

Analysis Solver::analyse_open(const Rules& rules, const State& state, const Request& request) const {
    if (request.agent == "basic") return analyse(rules, Rules::view(state, 0), request);
    OpenSearch search(rules, request.budget);
    Analysis analysis;
    for (const Move move : legal_moves(rules, state)) {
        const OpenSearch::Result result = search.after(state, move);
        RankedMove row = ranked(rules, state, move, in_bets(result.gain), search.complete());
        row.line = search.line(state, result);
        row.note = gain_words(row.value) + (row.exact ? "" : " or better");
        analysis.moves.push_back(std::move(row));
    }
    analysis.sort();
    analysis.nodes = search.nodes();
    analysis.seconds = search.seconds();
    analysis.summary = "Best play " + analysis.moves.front().note;
    return analysis;
}

Solution Solver::solve(const Rules& rules, const State& state, const Request& request) {
    OpenSearch search(rules, request.budget);
    const OpenSearch::Result result = search.best(state);
    Solution solution{.line = search.line(state, result), .nodes = search.nodes()};
    if (result.gain > 0) {
        solution.result = Verdict::kWin;
    } else if (search.complete()) {
        solution.result = result.gain == 0 ? Verdict::kDraw : Verdict::kLoss;
    }
    solution.reason = fmt::format(fmt::runtime(search.complete() ? "the best of all ways to play the round {}"
                                                                 : "the budget ran out; the best line so far {}"),
                                  gain_words(in_bets(result.gain)));
    return solution;
}

std::optional<RoundTotals> Solver::play_rounds(const Rules& rules, const State& start, std::string_view agent,
                                               std::uint64_t most_rounds) const {
    if (agent == "greedy")
        return play_shoe(rules, start, most_rounds, [&](const Round& round) { return rules.greedy(round); });
    if (agent != "basic") return std::nullopt;
    const Chart& chart = *basic_chart(rules.house());
    return play_shoe(rules, start, most_rounds, [&](const Round& round) { return chart.choose(rules, round); });
}

const Chart* Solver::basic_chart(const HouseRules& house, const std::stop_token& stop) const {
    {
        const std::shared_lock reading(charts_mutex_);
        if (const auto known = charts_.find(house); known != charts_.end()) return &known->second;
    }
    const std::optional<ShoeAnalysis> analysis = analyse_shoe(house, Composition::of_decks(house.decks), 1, stop);
    if (!analysis) return nullptr;
    const std::unique_lock writing(charts_mutex_);
    return &charts_.try_emplace(house, analysis->chart).first->second;
}

}  // namespace plyground::blackjack
