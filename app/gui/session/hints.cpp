#include "app/gui/session/hints.hpp"

#include <algorithm>
#include <utility>

namespace plyground::gui {

const Analysis* Hints::Search::shown() const {
    const Analysis* latest = answer ? &*answer : task.result();
    return latest != nullptr && !latest->moves.empty() ? latest : nullptr;
}

void Hints::Search::reset() {
    task.cancel();
    answer.reset();
    started = false;
}

const std::string& Hints::error() const { return fair_.task.error().empty() ? open_.task.error() : fair_.task.error(); }

void Hints::think_until_stopped() {
    fair_.reset();
    open_.reset();
    unlimited_ = true;
}

void Hints::stop() {
    fair_.task.stop();
    open_.task.stop();
}

void Hints::set_agent(std::string agent) {
    agent_ = std::move(agent);
    forget();
}

void Hints::keep_tree(bool keep) {
    if (std::exchange(keep_tree_, keep) != keep && keep) forget();
}

void Hints::forget() {
    remembered_.clear();
    fair_.reset();
    open_.reset();
    unlimited_ = false;
}

void Hints::set_position(PositionPtr position) {
    if (position == position_) return;
    position_ = std::move(position);
    fair_.reset();
    open_.reset();
    asked_ = unlimited_ = false;
    if (keep_tree_) return;
    for (const Remembered& earlier : remembered_) {
        if (earlier.position != position_) continue;
        Search& search = earlier.saw_hidden ? open_ : fair_;
        search.answer = earlier.analysis;
        search.started = true;
    }
}

void Hints::update(Workers& workers, const Preferences& preferences, Conditions conditions) {
    const bool wanted = std::exchange(wanted_, false);
    if (!conditions.allowed) {
        // A search that was cut short starts again when its board is back in focus.
        for (Search* search : {&fair_, &open_}) {
            if (search->task.running()) search->reset();
        }
        unlimited_ = false;
        return;
    }
    Request request{.agent = agent_, .budget = preferences.budget(), .seed = conditions.seed, .keep_tree = keep_tree_};
    request.memory = memory_;
    if (unlimited_) request.budget.time.reset();
    if (sight_ == Sight::kBoth) {
        request.budget.threads = std::max(1, request.budget.threads / 2);
        request.budget.memory_bytes /= 2;
    }
    const bool may_start = asked_ || unlimited_ || (wanted && conditions.live && preferences.live_hints);
    advance(fair_, workers, request, may_start && sight_ != Sight::kAllSeeing);
    request.see_hidden = true;
    advance(open_, workers, request, may_start && sight_ != Sight::kFair);
}

void Hints::advance(Search& search, Workers& workers, const Request& request, bool may_start) {
    constexpr std::size_t kMostRemembered = 64;
    if (search.task.poll() && !search.task.running()) {
        search.answer = search.task.take();
        if (search.answer) {
            remembered_.push_back({position_, request.see_hidden, *search.answer});
            remembered_.back().analysis.tree.reset();
            if (remembered_.size() > kMostRemembered) remembered_.pop_front();
        }
    }
    if (!may_start || std::exchange(search.started, true)) return;
    search.task.start(workers, [position = position_, asked = request](const std::stop_token& stop,
                                                                       const Task<Analysis>::Publish& publish) mutable {
        asked.budget.stop = stop;
        asked.on_progress = publish;
        return position->analyse(asked);
    });
}

}  // namespace plyground::gui
