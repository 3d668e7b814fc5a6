#include "core/games/durak/search.hpp"

#include <fmt/core.h>

#include <mutex>
#include <numeric>

#include "core/games/durak/race.hpp"
#include "core/games/durak/rules.hpp"
#include "core/games/durak/trees.hpp"

namespace plyground::durak {
namespace {

constexpr int kDealsPerBatch = 8;
/// A thread has only its stack, which is a small part of this. The rest is left to the proofs and the tree.
constexpr std::size_t kBytesPerThread = std::size_t{256} << 10;
/// Estimates never end by themselves, so this many nodes stand in for a budget that nothing could end.
constexpr std::uint64_t kNodesWithoutLimit = 500'000;
/// With a longer talon a proof is out of reach.
constexpr int kLongestProvableTalon = 6;
/// Proofs and playouts take turns. The nodes of a proof's first turn; they double each round.
constexpr std::uint64_t kFirstProofNodes = 128;
/// In an endgame, a proof's turn is this many times as long as that of the playouts.
constexpr std::uint64_t kEndgameProofRatio = 4;
/// The share of a budget that proofs may take. The rest is kept for estimates, in case they fail.
constexpr double kMostProofShare = 0.9;
/// What may be spent on one line or one tie-break after the values are known.
constexpr std::uint64_t kAfterthoughtNodes = 400;
/// An estimate is never shown as a certainty.
constexpr double kSurestEstimate = 0.999;
constexpr std::size_t kLongestEstimatedLine = 12;

Budget bounded(Budget budget) {
    if (!budget.time && !budget.nodes && !budget.stop.stop_possible()) budget.nodes = kNodesWithoutLimit;
    return budget;
}

/// One search of one position. Every thread plays out deals; the first also proves and reports.
class Search {
public:
    Search(const Rules& rules, const View& view, const Request& request, Restraint restraint)
        : rules_(rules),
          view_(view),
          request_(request),
          restraint_(restraint),
          meter_(bounded(request.budget)),
          root_(make_scenario(view, request.seed, 0).state),
          ranking_(policy_ranking(root_, unplayed_cards(root_))),
          findings_(ranking_.size()),
          race_({ranking_.begin(), ranking_.end()}) {
        if (restraint.proves && view.unseen.empty() && root_.talon_count <= kLongestProvableTalon) {
            prover_.emplace(request.budget.memory_bytes / 2);
            proving_ = request.lines != 1 || ranking_.size() > 1;
        }
        if (request.keep_tree) playout_tree_ = std::make_shared<PlayoutTree>(request.budget.memory_bytes / 2);
    }

    Analysis run() {
        // Whatever the budget, every move gets a value.
        play_batch(true);
        // An endgame's proof nearly always comes, so other threads would only use up its nodes.
        if (prover_ && is_endgame()) prove();
        run_on_threads(meter_.exhausted() ? 1 : request_.budget.threads_needing(kBytesPerThread), [&](int thread) {
            if (thread == 0 && prover_ && !is_endgame()) prove();
            while (!meter_.exhausted()) {
                play_batch(thread == 0);
                if (thread == 0) report_if_due();
            }
        });
        if (prover_) finish_proofs();
        Analysis analysis = snapshot();
        const bool proved =
            std::ranges::any_of(findings_, [](const Finding& found) { return found.proven.has_value(); });
        if (request_.keep_tree) analysis.tree = proved ? proof_tree(root_, std::move(*prover_)) : playout_tree_;
        return analysis;
    }

private:
    /// What proofs say of one move.
    struct Finding {
        std::optional<int> proven;
        /// There is nothing more to prove.
        bool closed = false;
        /// Among moves of one proven value, the higher does better against opponents who make mistakes.
        int promise = 0;
        std::vector<Move> line;
    };

    [[nodiscard]] int move_count() const { return static_cast<int>(ranking_.size()); }
    [[nodiscard]] State after_move(int move) const { return after(root_, ranking_[move].move); }

    /// With three players left, only a forced win is certain: a loss may need the others to act as one.
    [[nodiscard]] bool is_duel() const { return root_.seats_in_game() <= 2; }
    [[nodiscard]] bool is_endgame() const { return is_duel() && root_.talon_count <= 1; }

    void play_batch(bool first_thread) {
        std::unique_lock lock(mutex_);
        const std::vector<int> moves = race_.running();
        const std::int64_t first_deal = std::exchange(next_deal_, next_deal_ + kDealsPerBatch);
        lock.unlock();

        StaticVector<Race::Results, kDealsPerBatch> batch;
        do {
            const Scenario scenario = make_scenario(view_, request_.seed, first_deal + batch.size());
            Race::Results results{};
            for (const int move : moves) {
                const Move first = ranking_[move].move;
                results[move] = static_cast<std::int8_t>(first_thread && playout_tree_
                                                             ? playout_tree_->play_and_add(scenario, first)
                                                             : play_out(scenario, first));
            }
            batch.push_back(results);
        } while (meter_.spend(moves.size()) && batch.size() < kDealsPerBatch);

        lock.lock();
        for (const Race::Results& results : batch) race_.add_deal(results);
        if (proving_) return;
        if (request_.lines > 0) race_.drop_stragglers(request_.lines);
        const bool decided = request_.lines == 1 && race_.running().size() <= 1;
        if (decided || (restraint_.most_deals && race_.deals() >= *restraint_.most_deals)) meter_.finish();
    }

    /// Gives each open move ever longer turns, so that a hard one can't keep the others from being settled.
    void prove() {
        bool open = true;
        for (std::uint64_t nodes = kFirstProofNodes; open && may_prove(); nodes *= 2) {
            open = false;
            for (int move = 0; move < move_count() && may_prove(); ++move) {
                if (!findings_[move].closed) prove_move(move, nodes);
                if (findings_[move].proven == 1 && request_.lines == 1) meter_.finish();
                open |= !findings_[move].closed;
            }
            // A proof with a talon or a third player often fails, so there the estimates get as much.
            const std::uint64_t until =
                meter_.nodes() + (is_endgame() ? nodes / kEndgameProofRatio : nodes * move_count());
            while (open && meter_.nodes() < until && !meter_.exhausted()) {
                play_batch(true);
                report_if_due();
            }
        }
        const std::scoped_lock lock(mutex_);
        proving_ = false;
        if (race_.running().empty()) meter_.finish();
    }

    [[nodiscard]] bool may_prove() const { return !meter_.exhausted() && meter_.share_spent() < kMostProofShare; }

    void prove_move(int move, std::uint64_t most_nodes) {
        std::uint64_t spent = 0;
        const Prover::Spend spend = [&](std::uint64_t nodes) {
            report_if_due();
            return meter_.spend(nodes) && (spent += nodes) < most_nodes && may_prove();
        };
        Finding& finding = findings_[move];
        if (is_duel()) {
            finding.proven = prover_->value(after_move(move), view_.seat, Opposition::kPerfect, spend);
            finding.closed = finding.proven.has_value();
        } else if (const std::optional<bool> wins = prover_->forces(after_move(move), {view_.seat, 1}, spend)) {
            finding.closed = true;
            if (*wins) finding.proven = 1;
        }
        const std::scoped_lock lock(mutex_);
        if (finding.proven) race_.drop(move);
    }

    /// Finds the lines of proven moves and, where none wins, which of the best leaves the opponent most to get wrong.
    void finish_proofs() {
        int best = -1;
        for (const Finding& finding : findings_) best = std::max(best, finding.proven.value_or(-1));
        for (int move = 0; move < move_count(); ++move) {
            Finding& finding = findings_[move];
            if (finding.proven != best || best == 1 || out_of_budget()) continue;
            for (const Opposition opposition : {Opposition::kPolicy, Opposition::kGreedy}) {
                const auto value = prover_->value(after_move(move), view_.seat, opposition, afterthought(true));
                finding.promise += value.value_or(best) - best;
            }
        }
        for (int move = 0; move < move_count(); ++move) {
            Finding& finding = findings_[move];
            if (!finding.proven) continue;
            finding.line = prover_->line(after_move(move), view_.seat, *finding.proven, afterthought(false));
        }
    }

    /// Unlike Meter::exhausted(), this is not true merely because the answer is known.
    [[nodiscard]] bool out_of_budget() const {
        return meter_.share_spent() >= 1 || request_.budget.stop.stop_requested();
    }

    /// A line is mostly in the table already, so its first few nodes are granted even beyond the budget.
    [[nodiscard]] Prover::Spend afterthought(bool counted) {
        return [this, counted, spent = std::uint64_t{0}](std::uint64_t nodes) mutable {
            if (counted) meter_.spend(nodes);
            const bool granted = !counted && spent == 0;
            return (spent += nodes) < kAfterthoughtNodes && (granted || !out_of_budget());
        };
    }

    void report_if_due() {
        if (request_.on_progress && meter_.report_due()) request_.on_progress(snapshot());
    }

    [[nodiscard]] RankedMove row(int move) const {
        const Finding& finding = findings_[move];
        RankedMove row{.move = encode(ranking_[move].move), .exact = finding.proven.has_value()};
        std::vector<Move> line;
        if (finding.proven) {
            constexpr std::array kNotes{"proven loss", "proven draw", "proven win"};
            row.value = *finding.proven;
            row.note = std::string(kNotes[*finding.proven + 1]) + (finding.promise > 0 ? ", sets a trap" : "");
            line = finding.line;
            line.insert(line.begin(), ranking_[move].move);
        } else {
            row.value = std::clamp(race_.value(move), -kSurestEstimate, kSurestEstimate);
            row.note = fmt::format("{} {}", race_.playouts(move), race_.playouts(move) == 1 ? "playout" : "playouts");
            Scenario scenario = make_scenario(view_, request_.seed, 0);
            scenario.greedy_opponents = false;
            play_out(scenario, ranking_[move].move, &line);
            line.resize(std::min(line.size(), kLongestEstimatedLine));
        }
        row.line = line_text(rules_, root_, line);
        row.text = row.line.front();
        return row;
    }

    [[nodiscard]] Analysis snapshot() {
        const std::scoped_lock lock(mutex_);
        std::vector<int> order(move_count());
        std::iota(order.begin(), order.end(), 0);
        // Sorting by value keeps the order of equals, which for estimates at the clamp is that of the race.
        std::ranges::stable_sort(order, std::greater{}, [&](int move) {
            return findings_[move].proven ? findings_[move].promise : race_.value(move);
        });
        Analysis analysis{.nodes = meter_.nodes(), .seconds = meter_.seconds()};
        for (const int move : order) analysis.moves.push_back(row(move));
        analysis.sort();
        const RankedMove& best = analysis.moves.front();
        if (std::ranges::all_of(analysis.moves, &RankedMove::exact) || best.value == 1) {
            constexpr std::array kSummaries{"Lost with best play", "Drawn with best play", "Won with best play"};
            analysis.summary = kSummaries[static_cast<int>(best.value) + 1];
        }
        return analysis;
    }

    const Rules& rules_;
    const View& view_;
    const Request& request_;
    Restraint restraint_;
    Meter meter_;
    /// The first scenario's state, which lines are played on. With nothing unseen it is the true one.
    State root_;
    StaticVector<ScoredMove, Moves::capacity()> ranking_;

    /// These three belong to the first thread.
    std::vector<Finding> findings_;
    std::optional<Prover> prover_;
    std::shared_ptr<PlayoutTree> playout_tree_;

    std::mutex mutex_;
    Race race_;
    std::int64_t next_deal_ = 0;
    /// While proofs go on, estimates decide nothing.
    bool proving_ = false;
};

}  // namespace

Analysis search(const Rules& rules, const View& view, const Request& request, Restraint restraint) {
    return Search(rules, view, request, restraint).run();
}

}  // namespace plyground::durak
