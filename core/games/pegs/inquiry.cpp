#include "core/games/pegs/inquiry.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/game/search_memory.hpp"

namespace plyground::pegs {
namespace {

constexpr std::size_t kFirstWidth = 16;
constexpr std::size_t kWidening = 4;
/// Up to here a beam plays lost lines out too, to find how few pegs they leave. A wider one looks only for a win.
constexpr std::size_t kWidestForRanking = 256;
/// A beam numbers the positions of a layer in 32 bits.
constexpr std::size_t kWidestBeam = std::size_t{1} << 30;

std::string pegs_text(std::size_t count) { return fmt::format("{} {}", count, count == 1 ? "peg" : "pegs"); }

std::string jumps_text(std::size_t count) { return fmt::format("{} {}", count, count == 1 ? "jump" : "jumps"); }

std::string_view shortcuts_text(const Puzzle& puzzle, const Sweep& sweep) {
    const bool symmetric = puzzle.symmetries().size() > 1;
    if (sweep.used_pagodas) return symmetric ? " with symmetry and pagoda functions" : " with pagoda functions";
    return symmetric ? " with symmetry" : "";
}

}  // namespace

Inquiry::Inquiry(const Rules& rules, const State& state, const Request& request, CentreGame& centre_game)
    : rules_(rules),
      request_(request),
      centre_game_(centre_game),
      known_wins_(request.budget.nodes ? nullptr : SearchMemory::of<KnownWins>(request)),
      meter_(request.budget),
      puzzle_(rules, state),
      beam_(Beam::make(puzzle_, meter_, [this] { report(); })),
      root_{state} {
    if (puzzle_.finishes().empty()) root_.lose(puzzle_.obstacle());
    for (const Move move : legal_moves(rules, state)) {
        Finding next{after(state, move)};
        if (rules.won(next.state)) {
            next.verdict = Verdict::kWin;
        } else if (next.state.marked_jumped && !state.marked_jumped) {
            next.lose("it jumps the marked peg");
        } else if (root_.verdict != Verdict::kLoss && legal_moves(rules, next.state).empty()) {
            next.lose("no jump is left");
        } else if (known_wins_ != nullptr) {
            if (auto line = known_wins_->recall(rules, next.state)) take_line(next, std::move(*line));
        }
        rows_.push_back({move, next, puzzle_.canonical(puzzle_.encode(next.state))});
    }
    share_findings();
}

void Inquiry::find_verdict() {
    search_narrowly(false, false);
    search_root_widely();
}

void Inquiry::rank_moves() {
    search_narrowly(request_.lines != 1, true);
    search_root_widely();
    search_moves_widely();
}

void Inquiry::search_narrowly(bool each_move, bool rank_losses) {
    for (std::size_t width = kFirstWidth; width <= kWidestForRanking && !enough_wins(); width *= kWidening) {
        if (root_.verdict == Verdict::kUnknown || (root_.verdict == Verdict::kLoss && rank_losses)) sweep(root_, width);
        share_findings();
        if (each_move) sweep_moves(width, rank_losses);
    }
    if (!enough_wins()) try_pagodas_and_table(each_move);
}

void Inquiry::search_root_widely() {
    for (std::size_t width = kWidestForRanking * kWidening; width <= kWidestBeam; width *= kWidening) {
        if (root_.verdict != Verdict::kUnknown) return;
        sweep(root_, width);
        share_findings();
    }
}

void Inquiry::search_moves_widely() {
    for (std::size_t width = kWidestForRanking * kWidening; width <= kWidestBeam; width *= kWidening) {
        if (root_.verdict == Verdict::kWin) sweep_moves(width, false);
    }
}

void Inquiry::sweep_moves(std::size_t width, bool rank_losses) {
    for (Row& row : rows_) {
        if (enough_wins()) return;
        const bool wanted =
            row.after.verdict == Verdict::kUnknown || (row.after.verdict == Verdict::kLoss && rank_losses);
        if (!wanted) continue;
        const Row& twin = *std::ranges::find(rows_, row.canonical, &Row::canonical);
        if (&twin == &row) {
            sweep(row.after, width);
        } else {
            take_line(row.after, puzzle_.mirrored(twin.after.line, twin.after.state, row.after.state));
            row.after.searched |= twin.after.searched;
            if (twin.after.verdict == Verdict::kLoss) row.after.lose(twin.after.reason);
        }
        share_findings();
    }
}

void Inquiry::sweep(Finding& finding, std::size_t width) {
    if (finding.line_is_best || finding.out_of_memory || !meter_.spend(0)) return;
    Sweep result = beam_->sweep(finding.state, width, width > kWidestForRanking);
    take_line(finding, std::move(result.line));
    finding.searched |= result.end == Sweep::End::kComplete || result.end == Sweep::End::kTooNarrow;
    finding.out_of_memory = result.end == Sweep::End::kOutOfMemory;
    if (result.end != Sweep::End::kComplete) return;
    finding.line_is_best = !result.used_pagodas;
    finding.lose(fmt::format("exhaustive search{} finds no win", shortcuts_text(puzzle_, result)));
}

void Inquiry::try_pagodas_and_table(bool each_move) {
    std::vector<Finding*> findings{&root_};
    for (Row& row : rows_) {
        if (each_move) findings.push_back(&row.after);
    }
    for (Finding* finding : findings) {
        try_pagodas(*finding);
        share_findings();
    }
    // Below this, a search is as quick as the table.
    constexpr int kFewestPegsForTable = 18;
    const bool open = std::ranges::find(findings, Verdict::kUnknown, &Finding::verdict) != findings.end();
    if (!open || root_.state.pegs.size() < kFewestPegsForTable || request_.budget.memory_bytes < CentreGame::kBytes ||
        !centre_game_.covers(puzzle_, root_.state) || !meter_.spend(0)) {
        return;
    }
    report();
    bool complete = false;
    meter_.await_table([&](Meter& meter) { complete = centre_game_.build(meter); });
    if (!complete) return;
    for (Finding* finding : findings) try_table(*finding);
    share_findings();
}

void Inquiry::try_pagodas(Finding& finding) {
    if (finding.verdict != Verdict::kUnknown || !meter_.spend(0)) return;
    if (lost_by_pagoda(puzzle_, puzzle_.encode(finding.state)))
        finding.lose("a pagoda function rules out every finish");
}

void Inquiry::try_table(Finding& finding) const {
    if (finding.verdict != Verdict::kUnknown) return;
    finding.verdict = centre_game_.verdict(finding.state);
    if (finding.verdict == Verdict::kWin) finding.line = centre_game_.winning_line(finding.state);
    if (finding.verdict == Verdict::kLoss) finding.reason = "exhaustive search of the centre game finds no win";
}

void Inquiry::take_line(Finding& finding, std::vector<Move> line) {
    if (finding.verdict == Verdict::kWin || line.size() < finding.line.size()) return;
    finding.line = std::move(line);
    if (!rules_.won(after(finding.state, finding.line))) return;
    finding.verdict = Verdict::kWin;
    if (known_wins_ != nullptr) known_wins_->remember(finding.state, finding.line);
}

void Inquiry::share_findings() {
    for (Row& row : rows_) {
        if (!root_.line.empty() && root_.line.front() == row.move) {
            take_line(row.after, {root_.line.begin() + 1, root_.line.end()});
            row.after.searched |= root_.searched;
        }
        if (row.after.verdict == Verdict::kWin && root_.verdict != Verdict::kWin) {
            root_.verdict = Verdict::kWin;
            root_.line = row.after.line;
            root_.line.insert(root_.line.begin(), row.move);
        }
        if (root_.verdict == Verdict::kLoss) row.after.lose(root_.reason);
    }
    const auto lost = [](const Row& row) { return row.after.verdict == Verdict::kLoss; };
    if (std::ranges::all_of(rows_, lost)) root_.lose("every jump loses");
}

bool Inquiry::enough_wins() const {
    const auto wins = std::ranges::count(rows_, Verdict::kWin, [](const Row& row) { return row.after.verdict; });
    return request_.lines > 0 && wins >= request_.lines;
}

RankedMove Inquiry::ranked_row(const Row& row) const {
    const Finding& found = row.after;
    RankedMove shown = ranked(rules_, root_.state, row.move, 0, found.verdict != Verdict::kUnknown);
    for (const Move move : found.line) shown.line.push_back(Rules::move_text(found.state, move));
    const std::size_t left = found.state.pegs.size() - found.line.size();
    const std::string leaves = "can leave " + pegs_text(left);
    if (found.verdict == Verdict::kWin) {
        shown.value = 1;
        shown.note = fmt::format("wins in {}", shown.line.size());
    } else if (found.verdict == Verdict::kLoss) {
        shown.value = -1;
        shown.note = found.searched ? found.reason + "; " + leaves : found.reason;
    } else {
        // Never as low as a loss. A move that nobody has looked at counts as even, unless that would make it the best.
        const bool even = !found.searched && root_.verdict == Verdict::kWin;
        shown.value = even ? 0 : (2 / static_cast<double>(left + 1)) - 1;
        shown.note = found.searched ? "unknown; " + leaves : "not searched";
    }
    return shown;
}

Analysis Inquiry::analysis() const {
    Analysis analysis{.nodes = meter_.nodes(), .seconds = meter_.seconds()};
    for (const Row& row : rows_) analysis.moves.push_back(ranked_row(row));
    std::ranges::stable_sort(analysis.moves, std::greater{}, [](const RankedMove& row) { return row.line.size(); });
    analysis.sort();
    const std::size_t jumps = analysis.moves.front().line.size();
    analysis.depth = static_cast<int>(jumps);
    switch (root_.verdict) {
        case Verdict::kWin: analysis.summary = "Can be won"; break;
        case Verdict::kLoss: analysis.summary = "Can't be won: " + root_.reason; break;
        default: analysis.summary = "Not known yet; can leave " + pegs_text(root_.state.pegs.size() - jumps);
    }
    return analysis;
}

Solution Inquiry::solution() const {
    Solution solution{.result = root_.verdict, .reason = root_.reason, .nodes = meter_.nodes()};
    if (root_.verdict == Verdict::kWin) {
        solution.line = line_text(rules_, root_.state, root_.line);
        solution.reason = fmt::format("the line leaves one peg, on {}, after {}", hole_name(root_.line.back().to),
                                      jumps_text(root_.line.size()));
    } else if (root_.verdict == Verdict::kUnknown) {
        solution.reason = fmt::format("{}; the best line found leaves {}",
                                      root_.out_of_memory ? "the search reached its memory cap" : "the budget ran out",
                                      pegs_text(root_.state.pegs.size() - root_.line.size()));
    }
    return solution;
}

void Inquiry::report() const {
    if (request_.on_progress) request_.on_progress(analysis());
}

}  // namespace plyground::pegs
