#include <algorithm>
#include <stdexcept>
#include <utility>

#include "core/record/record.hpp"

namespace plyground {
namespace {

bool made_by_person(const UndoStep& step, const std::function<bool(Seat)>& is_person) {
    const std::optional<Seat> seat = step.before->to_move();
    return seat && is_person(*seat);
}

}  // namespace

void Record::note_change() {
    ++revision_;
    ++content_revision_;
}

void Record::swap_in(UndoStep::Change& change) {
    if (auto* const links = std::get_if<UndoStep::ChildrenChange>(&change)) {
        tree_.edit(links->node).children.swap(links->children);
    } else if (auto* const written = std::get_if<UndoStep::NotesChange>(&change)) {
        tree_.edit(written->node).notes.swap(written->notes);
    } else {
        header_.swap(std::get<UndoStep::HeaderChange>(change));
    }
    note_change();
}

void Record::apply(UndoStep::Change change) { swap_in(open_step_->changes_.emplace_back(std::move(change))); }

void Record::command(std::string label, const std::function<void()>& body) {
    const bool outermost = !open_step_;
    if (outermost) {
        open_step_ = UndoStep();
        open_step_->before = position();
        open_step_->node_before_ = current_;
    }
    if (open_step_->label.empty()) open_step_->label = std::move(label);

    std::vector<UndoStep::Change>& changes = open_step_->changes_;
    const std::size_t kept = changes.size();
    const NodeId started_at = current_;
    const NodeId root_before = root();
    try {
        body();
    } catch (...) {
        for (; changes.size() > kept; changes.pop_back()) swap_in(changes.back());
        step_to(started_at);
        if (outermost) open_step_.reset();
        throw;
    }
    if (!outermost) return;

    UndoStep step = *std::exchange(open_step_, std::nullopt);
    if (step.changes_.empty() && !step.is_move) return;
    step.after = position();
    step.node_after_ = current_;
    undo_.push_back(std::move(step));
    redo_.clear();
    if (root() != root_before) forget_oldest_games();
}

void Record::group(std::string label, const std::function<void()>& commands) { command(std::move(label), commands); }

bool Record::undo() {
    if (open_step_) throw std::logic_error("undo inside a group of commands");
    if (undo_.empty()) return false;
    UndoStep& step = redo_.emplace_back(std::move(undo_.back()));
    undo_.pop_back();
    for (std::size_t left = step.changes_.size(); left > 0; --left) swap_in(step.changes_[left - 1]);
    current_ = step.node_before_;
    ++revision_;
    return true;
}

bool Record::redo() {
    if (open_step_) throw std::logic_error("redo inside a group of commands");
    if (redo_.empty()) return false;
    UndoStep& step = undo_.emplace_back(std::move(redo_.back()));
    redo_.pop_back();
    for (UndoStep::Change& change : step.changes_) swap_in(change);
    current_ = step.node_after_;
    ++revision_;
    return true;
}

void Record::undo_to(std::size_t size) {
    while (undo_.size() > size) undo();
    while (undo_.size() < size && !redo_.empty()) redo();
}

bool Record::undo_turn(const std::function<bool(Seat)>& is_person) {
    for (std::size_t size = undo_.size(); size > 0 && undo_[size - 1].is_move; --size) {
        if (made_by_person(undo_[size - 1], is_person)) {
            undo_to(size - 1);
            return true;
        }
    }
    return undo();
}

bool Record::redo_turn(const std::function<bool(Seat)>& is_person) {
    if (!redo()) return false;
    if (!undo_.back().is_move || !made_by_person(undo_.back(), is_person)) return true;
    while (!redo_.empty() && redo_.back().is_move && !made_by_person(redo_.back(), is_person)) redo();
    return true;
}

void Record::forget_undo() {
    if (open_step_) throw std::logic_error("the stacks can't be emptied inside a group of commands");
    if (undo_.empty() && redo_.empty()) return;
    undo_.clear();
    redo_.clear();
    ++revision_;
}

void Record::forget_oldest_games() {
    if (undo_.size() <= kStepsKeptAcrossGames) return;
    undo_.erase(undo_.begin(), undo_.end() - kStepsKeptAcrossGames);
    // No node of a game has a lower id than its root.
    NodeId oldest_root = root();
    for (const UndoStep& step : undo_) {
        for (const UndoStep::Change& change : step.changes_) {
            const auto* const header = std::get_if<UndoStep::HeaderChange>(&change);
            if (header != nullptr) oldest_root = std::min(oldest_root, (*header)->root);
        }
    }
    tree_.release_below(oldest_root);
}

}  // namespace plyground
