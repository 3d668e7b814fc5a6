#include <algorithm>
#include <utility>

#include "app/gui/play/debugger.hpp"
#include "app/gui/session/seating.hpp"

namespace plyground::gui {

SeatPlayer* Debugger::player(Seat seat) const { return seat < std::ssize(players_) ? players_[seat].get() : nullptr; }

void Debugger::seat_newcomers(int seats) {
    while (std::ssize(players_) < seats) {
        const std::string spec = usual_player(session_.game(), static_cast<Seat>(players_.size()));
        players_.push_back(spec.empty() ? nullptr : std::make_shared<SeatPlayer>(workspace_, session_.game(), spec));
    }
}

void Debugger::assign(Seat seat, const std::string& spec) {
    SeatPlayerPtr agent = spec.empty() ? nullptr : std::make_shared<SeatPlayer>(workspace_, session_.game(), spec);
    if (agent && agent->bot() != nullptr) workspace_.preferences().remember_command(agent->spec());
    turn_.cancel();
    hunt_.cancel();
    fault_.reset();
    seat_newcomers(seat + 1);
    const bool had_people = has_people();
    players_[seat] = std::move(agent);
    // A game of agents alone waits for Play; an opponent simply replies.
    if (!has_people()) pace_ = Pace::kPaused;
    if (has_people() && !had_people) pace_ = Pace::kResting;
    workspace_.pacer().frame_within(0);
}

Seating Debugger::seating() const {
    Seating specs;
    for (const SeatPlayerPtr& agent : players_) specs.push_back(agent ? agent->spec() : "");
    return specs;
}

void Debugger::seat(const Seating& seating) {
    seat_newcomers(std::max<int>(session_.position()->seats(), std::ssize(seating)));
    const Seating present = this->seating();
    for (Seat seat = 0; seat < std::ssize(seating); ++seat) {
        if (seating[seat] != present[seat]) assign(seat, seating[seat]);
    }
}

void Debugger::attach(Seat seat, const std::string& spec) {
    assign(seat, spec);
    pause();
}

std::vector<SeatPlayer*> Debugger::bots() const {
    std::vector<SeatPlayer*> found;
    const auto add = [&](SeatPlayer* agent) {
        if (agent != nullptr && agent->bot() != nullptr && std::ranges::count(found, agent) == 0)
            found.push_back(agent);
    };
    for (Seat seat = 0; seat < session_.position()->seats(); ++seat) add(player(seat));
    add(asked_.get());
    return found;
}

void Debugger::reload() {
    for (const SeatPlayer* agent : bots()) agent->bot()->restart();
    // An answer that waits to be played is the old program's.
    if (!turn_.running()) turn_.cancel();
    workspace_.notify(Level::kInfo, "Bots start afresh at their next question");
}

bool Debugger::has_agents() const {
    const auto seated = std::span(players_).first(session_.position()->seats());
    return std::ranges::count(seated, nullptr) < std::ssize(seated);
}

bool Debugger::has_people() const {
    return std::ranges::count(std::span(players_).first(session_.position()->seats()), nullptr) > 0;
}

std::string Debugger::player_name(Seat seat) const {
    if (is_person(seat)) return {};
    const int seats = session_.position()->seats();
    return seats == 1 ? player(seat)->name() : session_.position()->seat_name(seat) + " (" + player(seat)->name() + ')';
}

}  // namespace plyground::gui
