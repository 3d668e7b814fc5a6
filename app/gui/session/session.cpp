#include "app/gui/session/session.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <utility>

#include "app/gui/session/draft.hpp"
#include "app/gui/session/seating.hpp"
#include "app/gui/session/seed.hpp"
#include "app/gui/session/workspace.hpp"
#include "core/game/error.hpp"
#include "core/game/text.hpp"

namespace plyground::gui {
namespace {

constexpr double kRefusalSeconds = 6;
constexpr double kPlayOutStepSeconds = 0.45;
/// While a person holds an arrow key, no search starts.
constexpr double kSettlingSeconds = 0.12;

/// The first move, and those after it that the seat can tell to be legal however the hidden cards lie.
std::span<const std::string> foreseeable_part(const Position& position, Seat seat, std::span<const std::string> line) {
    constexpr int kDeals = 32;
    Rng rng;
    for (int deal = 0; deal < kDeals && line.size() > 1; ++deal) {
        PositionPtr reached = position.resample(seat, rng);
        for (std::size_t ply = 1; ply < line.size(); ++ply) {
            reached = after_legal_part(reached, line.subspan(ply - 1, 1));
            if (reached->to_move() != seat || std::ranges::count(move_texts(*reached), line[ply]) == 0) {
                line = line.first(ply);
            }
        }
    }
    return line;
}

}  // namespace

Settings window_defaults(const GameInfo& game) {
    Settings settings;
    for (const OptionSpec& spec : game.options) {
        if (!spec.window_default.empty()) settings.push_back({spec.name, spec.window_default});
    }
    return settings;
}

Session::Session(Workspace& workspace, const Game& game)
    : workspace_(workspace), game_(game), record_(game.deal({}, 0)), seconds_played_(position()->seats()) {
    hints_.set_position(position());
}

Session::~Session() = default;

void Session::update() {
    if (!editing && changed_draft() == nullptr) draft_.reset();
    lit_spots_.clear();
    preview_ = {};
    take_deal();
    continue_play_out();
    run_clock();
    driver_->update(workspace_, *this);

    const double now = workspace_.now();
    if (now >= refused_at_ + kRefusalSeconds) refusal_.clear();
    if (!refusal_.empty()) workspace_.pacer().frame_within(refused_at_ + kRefusalSeconds - now);

    const bool settling = navigated_ && now < moved_at_ + kSettlingSeconds;
    if (settling) workspace_.pacer().frame_within(moved_at_ + kSettlingSeconds - now);
    hints_.update(workspace_.workers(), workspace_.preferences(),
                  {.seed = record_.seed(),
                   .allowed = &workspace_.session() == this && moves_visible() && !dealing() && !editing,
                   .live = !settling && !driver_->busy() && playing_out_.empty()});
    standing_.update(workspace_, *this);
}

const std::vector<NodeId>& Session::line() const {
    if (std::exchange(line_revision_, revision_) != revision_) line_ = record_.current_line();
    return line_;
}

void Session::edit(Change change, const std::function<void(Record&)>& command, const Seating& seating) {
    const std::uint64_t revision = record_.revision();
    const std::uint64_t content = record_.content_revision();
    const NodeId current = record_.current();
    const bool line_known = line_revision_ == revision_;
    const bool may_change_game = change == Change::kStarted || change == Change::kNavigated;
    const std::optional<Record> before = may_change_game ? std::optional(record_.snapshot()) : std::nullopt;
    // The computer's opening move in a game that nobody took up is no work of a person's.
    const bool reply =
        change == Change::kPlayed && !position()->over() && person() && person() != position()->to_move();
    command(record_);
    if (record_.revision() == revision) return;

    ++revision_;
    // A step along the line leaves the line as it is, and a long one is slow to walk again.
    const std::size_t ply = record_.node(record_.current()).ply;
    const bool stepped_forward =
        ply > record_.node(current).ply && ply < line_.size() && line_[ply] == record_.current();
    const bool stepped_back =
        record_.node(current).parent == record_.current() && record_.node(record_.current()).children.size() == 1;
    if (line_known && record_.content_revision() == content && (stepped_forward || stepped_back)) {
        line_revision_ = revision_;
    }
    if (before && before->root() != record_.root()) {
        change_game(*before, seating);
    } else if (record_.content_revision() != content && !reply) {
        holds_work = true;
    }
    note(change == Change::kAnnotated && record_.current() != current ? Change::kNavigated : change);
}

void Session::change_game(const Record& left, const Seating& seating) {
    if (holds_work) replaced_.push_back(with_seating(left, driver_->seating()));
    if (std::exchange(editing, false) && changed_draft() != nullptr) {
        workspace_.notify(Level::kWarning, "Your draft is kept. Edit position (E) goes back to it.");
    }
    tables_[left.root()] = {driver_->seating(), std::exchange(seconds_played_, {})};
    const auto known = tables_.extract(record_.root());
    holds_work = !known && !record_.node(record_.root()).children.empty();
    if (known) seconds_played_ = known.mapped().seconds_played;
    driver_->seat(known ? known.mapped().seating : seating);
    if (tables_.size() > Record::kStepsKeptAcrossGames) tables_.erase(tables_.begin());
}

void Session::note(Change change) {
    if (change != Change::kAnnotated) {
        dealing_.cancel();
        playing_out_.clear();
        preview_ = {};
        refusal_.clear();
        moved_at_ = workspace_.now();
        navigated_ = change == Change::kNavigated;
        if (change == Change::kStarted) seconds_played_.clear();
        seconds_played_.resize(position()->seats());
        hints_.set_position(position());
    }
    workspace_.pacer().frame_within(0);
    driver_->changed(*this, change);
}

void Session::play(Move move) {
    edit(Change::kPlayed, [move](Record& record) { record.play(move); });
}

void Session::play_typed(std::string_view moves) {
    if (!position()->over()) {
        if (record_.over()) throw InputError("the game is over. " + record_.outcome());
        // A refusal would list the legal moves, and so the hidden hand.
        if (!moves_visible()) throw InputError("it is the turn of " + player_name(*position()->to_move()));
    }
    try {
        const TypedMoves typed = read_typed_moves(position(), moves);
        if (typed.moves.size() == 1 && typed.start == position()) return play(typed.moves.front());
    } catch (const InputError& error) {
        constexpr std::string_view kIllegal = " is illegal: ";
        const std::string message = error.what();
        const std::size_t verdict = message.find(kIllegal);
        const bool first = message.starts_with("move 1 ") && verdict != std::string::npos;
        if (first && split_moves(moves).size() == 1) throw InputError(message.substr(verdict + kIllegal.size()));
        if (first || !conceals()) throw;
        // The reason may name a card of the next seat's, or one that the moves before would have turned up.
        throw InputError(message.substr(0, verdict) + " is illegal");
    }
    edit(Change::kPlayed, [moves](Record& record) { record.play_text(moves); });
}

void Session::go_to(NodeId node) {
    edit(Change::kNavigated, [node](Record& record) { record.go_to(node); });
}

void Session::undo() {
    edit(Change::kNavigated,
         [this](Record& record) { record.undo_turn([this](Seat seat) { return driver_->is_person(seat); }); });
}

void Session::redo() {
    edit(Change::kNavigated,
         [this](Record& record) { record.redo_turn([this](Seat seat) { return driver_->is_person(seat); }); });
}

NodeId Session::add_line(NodeId from, std::span<const std::string> moves, bool saw_hidden) {
    if (conceals() && !saw_hidden) moves = foreseeable_part(*record_.node(from).position, *viewer(), moves);
    edit(Change::kAnnotated, [&](Record& record) { record.add_line(from, moves); });
    NodeId last = from;
    for (const std::string& text : moves) {
        const std::vector<NodeId>& children = record_.node(last).children;
        const auto next = std::ranges::find(children, text, [&](NodeId child) { return record_.move_text(child); });
        if (next == children.end()) break;
        last = *next;
    }
    return last != from ? last : kNoNode;
}

void Session::play_out(NodeId last) {
    playing_out_.clear();
    for (NodeId node = last; node != record_.current(); node = record_.node(node).parent) {
        if (node == kNoNode) return playing_out_.clear();
        playing_out_.push_back(node);
    }
    workspace_.pacer().frame_within(0);
}

void Session::continue_play_out() {
    if (!playing_out_.empty() && workspace_.now() >= moved_at_ + kPlayOutStepSeconds) {
        std::vector<NodeId> rest = std::exchange(playing_out_, {});
        const NodeId next = rest.back();
        rest.pop_back();
        if (!record_.contains(next)) return;
        go_to(next);
        playing_out_ = std::move(rest);
    }
    if (!playing_out_.empty()) workspace_.pacer().frame_within(moved_at_ + kPlayOutStepSeconds - workspace_.now());
}

void Session::start(PositionPtr position, std::uint64_t seed, std::string label, const Seating& seating) {
    edit(
        Change::kStarted, [&](Record& record) { record.restart(std::move(position), seed, std::move(label)); },
        seating);
}

void Session::restart() { start(record_.start(), record_.seed(), "Restart"); }

void Session::deal(Settings settings, std::uint64_t seed) {
    dealing_seed_ = seed;
    dealing_first_ = false;
    dealing_.start(workspace_.workers(), [game = game_.shared_from_this(), settings = std::move(settings), seed](
                                             const std::stop_token& /*stop*/, const auto& /*publish*/) {
        return game->deal(settings, seed);
    });
}

void Session::deal_first(std::uint64_t seed) {
    deal(window_defaults(game_.info()), seed);
    dealing_first_ = true;
}

void Session::redeal(const Settings& changed) {
    Settings settings = position()->options().settings();
    settings.insert(settings.end(), changed.begin(), changed.end());
    deal(std::move(settings), random_seed());
}

void Session::take_deal() {
    if (!dealing_.poll()) return;
    const std::optional<PositionPtr> dealt = dealing_.take();
    if (!dealt) return workspace_.notify(Level::kError, dealing_.error());
    if (dealing_first_) return reset(Record(*dealt, dealing_seed_), Change::kStarted);
    start(*dealt, dealing_seed_, "New deal");
}

void Session::reset(Record record, Change change) {
    record_ = std::move(record);
    tables_.clear();
    holds_work = false;
    origin = {};
    ++revision_;
    ++epoch_;
    note(change);
}

Draft& Session::draft() {
    if (!draft_) draft_ = std::make_unique<Draft>(make_editor, position(), record_.seed());
    return *draft_;
}

const Draft* Session::changed_draft() const { return draft_ && draft_->changed() ? draft_.get() : nullptr; }

void Session::restore_draft(const Json& stored) { draft_ = std::make_unique<Draft>(make_editor, game_, stored); }

void Session::drop_draft() {
    draft_.reset();
    editing = false;
    workspace_.pacer().frame_within(0);
}

Viewer Session::viewer() const {
    const int seats = position()->seats();
    if (chosen_viewer_ && chosen_viewer_->value_or(0) < seats) return *chosen_viewer_;
    if (!game_.has_hidden_cards()) return kAllSeeing;
    return seats == 1 ? 0 : person();
}

std::optional<Seat> Session::person() const {
    const std::optional<Seat> mover = position()->to_move();
    if (mover && driver_->is_person(*mover)) return mover;
    for (Seat seat = 0; seat < position()->seats(); ++seat) {
        if (driver_->is_person(seat)) return seat;
    }
    return std::nullopt;
}

bool Session::moves_visible() const {
    const std::optional<Seat> mover = position()->to_move();
    return mover && sees(*mover);
}

bool Session::accepts_moves() const {
    if (dealing() || editing) return false;
    const std::optional<Seat> mover = position()->to_move();
    if (!mover) return true;
    return !record_.over() && driver_->is_person(*mover) && moves_visible();
}

std::string Session::player_name(Seat seat) const {
    const std::vector<std::string>& names = record_.players();
    if (std::cmp_less(seat, names.size()) && !names[seat].empty()) return names[seat];
    const std::string name = driver_->player_name(seat);
    return name.empty() ? position()->seat_name(seat) : name;
}

void Session::preview_line(std::span<const std::string> moves, bool saw_hidden) {
    const bool invented = conceals() && !saw_hidden;
    Rng rng;
    const PositionPtr from = invented ? position()->resample(*viewer(), rng) : position();
    std::string caption = moves.empty() ? "This position" : "After " + moves.back();
    if (moves.size() > 1) caption += ", " + std::to_string(moves.size()) + " moves on";
    preview_ = {after_legal_part(from, moves), caption + (invented ? " (unseen cards are made up)" : ""), saw_hidden};
}

void Session::refuse(std::string reason) {
    refusal_ = std::move(reason);
    refused_at_ = workspace_.now();
    workspace_.pacer().frame_within(0);
}

void Session::set_seconds_played(std::vector<double> seconds) {
    seconds_played_ = std::move(seconds);
    seconds_played_.resize(position()->seats());
}

void Session::run_clock() {
    const Node& node = record_.node(record_.current());
    const bool runs = position()->seats() > 1 && node.ply > 0 && node.children.empty() && !record_.over() && !editing &&
                      &workspace_.session() == this && workspace_.attended();
    const std::optional<double> read_at =
        std::exchange(clock_read_at_, runs ? std::optional(workspace_.now()) : std::nullopt);
    if (!runs) return;
    double& seconds = seconds_played_[*position()->to_move()];
    if (read_at) seconds += workspace_.now() - *read_at;
    workspace_.pacer().frame_within(std::floor(seconds) + 1 - seconds);
}

}  // namespace plyground::gui
