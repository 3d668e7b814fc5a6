#include "app/gui/session/standing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/gui/session/workspace.hpp"
#include "app/gui/style/widgets.hpp"

namespace plyground::gui {
namespace {

bool is_solitaire(const Session& session) {
    return session.position()->seats() == 1 && !session.game().info().for_stakes;
}

Verdict proven_verdict(const Analysis& analysis) {
    if (!analysis.valued) return Verdict::kUnknown;
    if (analysis.moves.front().exact && analysis.moves.front().value == 1) return Verdict::kWin;
    const auto lost = [](const RankedMove& move) { return move.exact && move.value == -1; };
    return std::ranges::all_of(analysis.moves, lost) ? Verdict::kLoss : Verdict::kUnknown;
}

Badge analysis_badge(const Session& session, const Analysis& analysis) {
    const RankedMove& best = analysis.moves.front();
    const Verdict verdict = proven_verdict(analysis);
    Badge badge{analysis.summary, Badge::Mood::kNeutral, "", analysis.saw_hidden};
    if (verdict != Verdict::kUnknown) badge.mood = verdict == Verdict::kWin ? Badge::Mood::kGood : Badge::Mood::kBad;
    if (verdict == Verdict::kUnknown && !best.exact && !session.game().has_hidden_cards()) {
        badge.mood = Badge::Mood::kUnknown;
    }
    if (badge.words.empty()) {
        const char* proven = verdict == Verdict::kWin ? "Can be won" : "Can't be won";
        badge.words = verdict != Verdict::kUnknown ? proven : "Estimate " + value_text(best.value, false, false);
    }
    badge.help = best.exact ? "Proven" : "An estimate";
    if (session.game().has_hidden_cards()) {
        badge.help += analysis.saw_hidden ? ", with every card seen" : ", from the cards that you have seen";
    }
    badge.help += best.note.empty() ? "." : ": " + best.note + '.';
    return badge;
}

double loss_of(const Position& before, Move move, Request request) {
    // The quick question settles most moves: those that are the best, and bets, which have no best.
    request.lines = 1;
    Analysis analysis = before.analyse(request);
    if (!analysis.valued || analysis.moves.front().move == move) return 0;
    request.lines = 0;
    analysis = before.analyse(request);
    const RankedMove* played = analysis.find(move);
    return played != nullptr && analysis.valued ? (analysis.moves.front().value - played->value) * before.stake() : 0;
}

}  // namespace

void Standing::update(Workspace& workspace, Session& session) {
    const bool wanted = std::exchange(wanted_, false) && &workspace.session() == &session && !session.driver().busy();
    if (epoch_ != session.epoch() || root_ != session.record().root()) {
        epoch_ = session.epoch();
        root_ = session.record().root();
        task_.cancel();
        known_ = {};
        losing_moves_ = {};
        given_up_ = 0;
        revision_ = 0;
    }
    if (task_.poll() && task_.result() != nullptr) {
        Findings found = *task_.take();
        known_.verdicts.merge(found.verdicts);
        known_.losses.merge(found.losses);
        revision_ = 0;
    }
    if (!wanted) {
        if (revision_ != session.revision()) losing_moves_ = {};
        return;
    }
    if (session.game().info().for_stakes) follow_stakes(workspace, session);
    if (is_solitaire(session)) follow_solitaire(workspace, session);
}

void Standing::learn_from_hints(const Session& session) {
    const Hints& hints = session.hints();
    const Analysis* analysis = session.game().has_hidden_cards() ? hints.all_seeing() : hints.shown();
    const Verdict verdict = analysis != nullptr ? proven_verdict(*analysis) : Verdict::kUnknown;
    if (verdict == Verdict::kUnknown) return;
    if (std::exchange(known_.verdicts[session.record().current()], verdict) != verdict) revision_ = 0;
}

void Standing::follow_solitaire(Workspace& workspace, Session& session) {
    learn_from_hints(session);
    const Record& record = session.record();
    const std::vector<NodeId>& line = session.line();
    const Position& last = *record.node(line.back()).position;
    const bool revealed = !session.game().has_hidden_cards() || last.over() || session.viewer() == kAllSeeing ||
                          session.hints().sight() != Hints::Sight::kFair;
    const bool same_sight = std::exchange(revealed_, revealed) == revealed;
    if (std::exchange(revision_, session.revision()) == session.revision() && same_sight) return;
    losing_moves_ = {};
    if (!revealed) return;
    if (last.over()) known_.verdicts[line.back()] = last.returns().front() > 0 ? Verdict::kWin : Verdict::kLoss;

    // Once lost, always lost: the move lies between the last known win and the first known loss.
    std::size_t after_win = 0;
    std::size_t first_loss = 0;
    std::vector<NodeId> open;
    for (; first_loss < line.size(); ++first_loss) {
        const auto found = known_.verdicts.find(line[first_loss]);
        if (found == known_.verdicts.end()) {
            open.push_back(line[first_loss]);
        } else if (found->second == Verdict::kWin) {
            after_win = first_loss + 1;
            open.clear();
        } else if (found->second == Verdict::kLoss) {
            break;
        }
    }
    if (first_loss == line.size()) return;
    losing_moves_ = {line[after_win], line[first_loss]};
    if (open.empty() || task_.running()) return;

    // Late positions are the quickest to settle, so the probe leans towards the loss.
    const NodeId probe = open[open.size() * 2 / 3];
    task_.start(workspace.workers(),
                [probe, position = record.node(probe).position,
                 request = Request{.budget = workspace.preferences().budget(), .see_hidden = true}](
                    const std::stop_token& stop, const auto& /*publish*/) mutable {
                    request.budget.stop = stop;
                    return Findings{.verdicts = {{probe, position->solve(request).result}}};
                });
}

void Standing::follow_stakes(Workspace& workspace, const Session& session) {
    struct Decision {
        NodeId node;
        PositionPtr before;
        Move move;
    };
    if (std::exchange(revision_, session.revision()) == session.revision()) return;
    const Record& record = session.record();
    std::vector<Decision> unjudged;
    given_up_ = 0;
    for (NodeId id = record.current(); id != record.root(); id = record.node(id).parent) {
        const PositionPtr& before = record.node(record.node(id).parent).position;
        if (before->over()) continue;
        const auto found = known_.losses.find(id);
        found != known_.losses.end() ? void(given_up_ += found->second)
                                     : unjudged.push_back({id, before, record.node(id).move});
    }
    if (unjudged.empty() || task_.running()) return;
    task_.start(workspace.workers(),
                [unjudged = std::move(unjudged), request = Request{.budget = workspace.preferences().budget()}](
                    const std::stop_token& stop, const auto& /*publish*/) mutable {
                    request.budget.stop = stop;
                    Findings found;
                    for (const Decision& decision : unjudged) {
                        if (stop.stop_requested()) break;
                        found.losses[decision.node] = loss_of(*decision.before, decision.move, request);
                    }
                    return found;
                });
}

LosingMoves Standing::losing_moves() {
    wanted_ = true;
    return losing_moves_;
}

Badge Standing::badge(Session& session) {
    constexpr double kLeastShownLoss = 0.0005;
    wanted_ = true;
    if (session.game().info().for_stakes) {
        const char* help =
            "The expected gain, in minimum bets, that the moves so far in this shoe gave up against the best ones.";
        if (session.driver().busy()) return {};
        if (given_up_ < kLeastShownLoss) return {"Nothing given up", Badge::Mood::kGood, help};
        return {fmt::format("Given up {:.3f} bets", given_up_), Badge::Mood::kBad, help};
    }
    if (!is_solitaire(session) || session.position()->over()) return {};
    Hints& hints = session.hints();
    hints.want();
    const Analysis* analysis = hints.all_seeing() != nullptr ? hints.all_seeing() : hints.fair();
    if (analysis != nullptr && analysis->valued) return analysis_badge(session, *analysis);
    return hints.running() ? Badge{"Thinking…", Badge::Mood::kUnknown, "No verdict yet."} : Badge{};
}

}  // namespace plyground::gui
