#include "app/gui/play/debugger.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/gui/session/seed.hpp"
#include "app/gui/style/widgets.hpp"

namespace plyground::gui {

Debugger::Debugger(Workspace& workspace, Session& session) : workspace_(workspace), session_(session) {
    seat_newcomers(session.position()->seats());
}

Debugger& debugger_of(const Session& session) { return dynamic_cast<Debugger&>(session.driver()); }

bool reveals(const Session& session, const Breakpoint& breakpoint) {
    using enum Breakpoint::Kind;
    const Breakpoint::Kind kind = breakpoint.kind();
    return kind == kLoss ? agents_reveal(session) : session.conceals() && (kind == kCondition || kind == kChange);
}

bool agents_reveal(const Session& session) { return session.conceals() && session.position()->seats() > 1; }

void Debugger::resume(Pace pace) {
    if (!can_advance() && !has_people()) return;
    hunt_.cancel();
    inquiry_.cancel();
    stopped_by_.clear();
    fault_.reset();
    pace_ = pace;
    moved_at_ = workspace_.now() - RunSettings::kSlowest;
    workspace_.pacer().frame_within(0);
}

void Debugger::pause() {
    pace_ = Pace::kPaused;
    turn_.cancel();
    hunt_.cancel();
    inquiry_.stop();
}

void Debugger::step_back() {
    pause();
    session_.edit(Change::kNavigated, [](Record& record) { record.back(); });
}

void Debugger::retry() {
    if (!pace_at_fault_) return ask(asked_spec);
    resume(*pace_at_fault_);
}

bool Debugger::can_advance() const {
    const Position& position = *session_.position();
    if (session_.editing || session_.dealing()) return false;
    if (position.next_round()) return !has_people();
    return !session_.record().over() && !is_person(*position.to_move());
}

bool Debugger::running() const { return hunting() || (pace_ != Pace::kPaused && pace_ != Pace::kResting); }

bool Debugger::busy() const { return hunting() || asking() || (running() && can_advance()); }

AskingTerms Debugger::terms(bool graded) const {
    AskingTerms asking_terms{.budget = workspace_.preferences().budget(), .graded = graded, .keep_tree = keep_trees};
    asking_terms.budget.time = std::chrono::milliseconds(settings.thinking_ms);
    return asking_terms;
}

void Debugger::start_asking(Task<GradedDecision>& task, const SeatPlayerPtr& agent, const AskingTerms& asking_terms) {
    fault_.reset();
    task.start(workspace_.workers(), [agent, asking_terms, record = session_.record().snapshot()](
                                         const std::stop_token& stop, const Task<GradedDecision>::Publish& publish) {
        return agent->ask(record, asking_terms, stop,
                          [&](const AgentReport& report) { publish({{.report = report}}); });
    });
}

void Debugger::ask(const std::string& spec) {
    const std::optional<Seat> mover = session_.position()->to_move();
    if (!mover) return;
    const bool seated = !is_person(*mover) && (spec.empty() || spec == player(*mover)->spec());
    const std::string wanted = spec.empty() ? "best" : spec;
    SeatPlayerPtr agent = seated ? players_[*mover] : asked_;
    if (!seated && (!agent || agent->spec() != wanted))
        agent = std::make_shared<SeatPlayer>(workspace_, session_.game(), wanted);
    asked_ = agent;
    if (busy()) pause();
    AskingTerms asking_terms = terms(true);
    asking_terms.rank_all = true;
    start_asking(inquiry_, agent, asking_terms);
}

bool Debugger::collect(Task<GradedDecision>& task, const SeatPlayer* agent) {
    if (!task.poll()) return false;
    if (!task.error().empty()) {
        workspace_.notify(Level::kError, task.error());
        pause();
        task.cancel();
        return false;
    }
    const Decision& decision = task.result()->decision;
    answers_.keep(session_.record().current(), {agent->name(), agent->is_built_in(), decision});
    if (!decision.fault) return false;
    fault_ = decision.fault;
    workspace_.log().write(Level::kError, fault_->details(), session_.game().has_hidden_cards());
    workspace_.notify(Level::kError, fault_->summary(), agents_reveal(session_));
    workspace_.show_panel("Bot");
    return true;
}

void Debugger::update(Workspace& /*workspace*/, Session& /*session*/) {
    for (const SeatPlayer* agent : bots()) {
        if (agent->bot()->clock() != settings.clock) agent->bot()->set_clock(settings.clock);
    }
    if (hunt_.poll() && !hunting()) finish_hunt();
    if (collect(inquiry_, asked_.get())) pace_at_fault_.reset();
    if (turn_.running() && collect(turn_, player(*session_.position()->to_move()))) {
        pace_at_fault_ = pace_;
        pause();
        stop_at(breakpoints_hit(breakpoints, fault_step(session_.record())), breakpoints);
    }
    if (running() && !hunting()) advance();
}

void Debugger::advance() {
    if (!can_advance()) {
        if (session_.editing || session_.dealing()) return;
        if (pace_ == Pace::kStepping || !has_people()) pace_ = Pace::kPaused;
        if (pace_ == Pace::kRushing) pace_ = Pace::kPlaying;
        return;
    }
    std::optional<Move> move = session_.position()->next_round();
    if (!move) {
        if (turn_.running()) return;
        if (turn_.result() == nullptr || !turn_.result()->decision.move) {
            return start_asking(turn_, players_[*session_.position()->to_move()], terms(needs_grades(breakpoints)));
        }
        move = turn_.result()->decision.move;
    }
    const double wait = pace_ == Pace::kPlaying ? moved_at_ + settings.seconds_a_move - workspace_.now() : 0;
    if (wait > 0) return workspace_.pacer().frame_within(wait);

    grade_of_move_ = turn_.result() != nullptr ? turn_.result()->grade : std::nullopt;
    if (pace_ == Pace::kStepping) pace_ = Pace::kPaused;
    session_.edit(Change::kPlayed, [&](Record& record) {
        const NodeId played = record.play(*move);
        if (grade_of_move_) record.set_grade(played, grade_of_move_);
    });
}

void Debugger::changed(Session& /*session*/, Change change) {
    if (change == Change::kAnnotated) return;
    turn_.cancel();
    inquiry_.cancel();
    hunt_.cancel();
    fault_.reset();
    stopped_by_.clear();
    moved_at_ = workspace_.now();
    seat_newcomers(session_.position()->seats());
    if (std::exchange(answers_epoch_, session_.epoch()) != session_.epoch() || change == Change::kStarted)
        answers_.clear();

    if (change == Change::kNavigated) {
        if (pace_ != Pace::kPaused) pace_ = has_people() ? Pace::kResting : Pace::kPaused;
        return;
    }
    if (pace_ == Pace::kResting || (change == Change::kStarted && has_people())) pace_ = Pace::kPlaying;
    if (change == Change::kPlayed && session_.record().current() != session_.record().root()) {
        const Step played = last_step(session_.record(), std::exchange(grade_of_move_, std::nullopt));
        stop_at(breakpoints_hit(breakpoints, played), breakpoints);
    }
}

void Debugger::stop_at(const std::vector<std::size_t>& hit, const BreakpointList& checked) {
    if (hit.empty()) return;
    pace_ = Pace::kPaused;
    stopped_by_ = "stopped " + checked[hit.front()].breakpoint.description();
    stop_reveals_ = reveals(session_, checked[hit.front()].breakpoint);
    workspace_.log().write(Level::kInfo, session_.game().info().title + ' ' + stopped_by_, stop_reveals_);
    // The list may have been edited during a hunt, so its entries are found by what they say.
    for (BreakpointEntry& entry : breakpoints) {
        const auto is_entry = [&](std::size_t index) {
            return checked[index].breakpoint.description() == entry.breakpoint.description();
        };
        if (entry.enabled && std::ranges::any_of(hit, is_entry)) ++entry.hits;
    }
}

bool Debugger::can_hunt() const {
    return !session_.editing && std::ranges::any_of(breakpoints, &BreakpointEntry::enabled);
}

void Debugger::hunt() {
    pause();
    inquiry_.cancel();
    fault_.reset();
    stopped_by_.clear();
    const std::vector<AgentSpec>& own_agents = session_.game().agents();
    const char* stand_in = std::ranges::count(own_agents, "greedy", &AgentSpec::name) > 0 ? "greedy" : "random";
    std::vector<SeatPlayerPtr> seated = players_;
    for (SeatPlayerPtr& agent : seated) {
        if (!agent) agent = std::make_shared<SeatPlayer>(workspace_, session_.game(), stand_in);
    }
    AskingTerms asking_terms = terms(needs_grades(breakpoints));
    asking_terms.keep_tree = false;
    hunted_ = breakpoints;
    Hunt plan{session_.game().shared_from_this(), session_.position()->options().settings(), random_seed(), hunted_};
    hunt_.start(workspace_.workers(), [plan, seated, asking_terms](const std::stop_token& stop,
                                                                   const Task<HuntReport>::Publish& publish) mutable {
        plan.ask = [&](const Record& record) {
            return seated[*record.position()->to_move()]->ask(record, asking_terms, stop);
        };
        return run_hunt(plan, stop, publish);
    });
}

void Debugger::finish_hunt() {
    if (!hunt_.error().empty()) return workspace_.notify(Level::kError, hunt_.error());
    std::optional<HuntReport> report = hunt_.take();
    if (!report->record) return;
    session_.edit(Change::kNavigated,
                  [&](Record& record) { record.replace(*report->record, "Deal until a breakpoint"); });

    const Record& record = session_.record();
    const std::vector<NodeId> path = record.path_to(record.current());
    fault_ = report->decisions.back().fault;
    pace_at_fault_ = Pace::kStepping;
    for (std::size_t ply = 0; ply < report->decisions.size(); ++ply) {
        const std::optional<Seat> mover = record.node(path[ply]).position->to_move();
        if (!mover || is_person(*mover)) continue;
        answers_.keep(path[ply],
                      {player(*mover)->name(), player(*mover)->is_built_in(), std::move(report->decisions[ply])});
    }
    stop_at(report->hit, hunted_);
    if (fault_) workspace_.show_panel("Bot");
    workspace_.notify(
        fault_ ? Level::kError : Level::kInfo,
        fmt::format("Game {} (seed {}): {}", report->games, record.seed(), fault_ ? fault_->summary() : stopped_by_),
        fault_ ? agents_reveal(session_) : stop_reveals_);
}

std::string Debugger::status(const Session& /*session*/) const {
    if (hunting()) {
        const HuntReport counts = hunt_.result() != nullptr ? *hunt_.result() : HuntReport{};
        const std::string faults = counts.faults > 0 ? fmt::format(", {} faults", counts.faults) : "";
        return fmt::format("looking for a hit: game {}, move {}{}", counts.games, counts.moves, faults);
    }
    if (fault_) return session_.moves_visible() ? fault_->what : "a fault: see Bot";
    if (!stopped_by_.empty()) return with_eye(stopped_by_, stop_reveals_);
    if (asking()) return "asking " + asked_->name();
    if (!can_advance()) return {};
    return running() ? "thinking" : "paused: F5 plays, F10 steps";
}

std::span<const RankedMove> Debugger::board_values(const Session& session) const {
    const NodeAnswer* answer = answers_.at(session.record().current());
    if (answer == nullptr || !session.moves_visible()) return {};
    // The computer as an opponent keeps its thoughts to itself, unless it was asked for them.
    if (answer->from_built_in && !asking() && inquiry() == nullptr) return {};
    const Analysis& analysis = answer->decision.report.analysis;
    return std::span(analysis.moves)
        .first(analysis.valued ? analysis.moves.size() : std::min<std::size_t>(analysis.moves.size(), 1));
}

void Debugger::watch(std::string path) {
    if (std::ranges::count(watches, path) == 0) watches.push_back(std::move(path));
    workspace_.show_panel("Watches");
}

}  // namespace plyground::gui
