#include "core/arena/figures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace plyground {

std::string score_text(double score, bool for_stakes, bool is_difference) {
    if (for_stakes) return fmt::format("{:+.5f}", score);
    return is_difference ? fmt::format("{:+.2f}%", 100 * score) : fmt::format("{:.2f}%", 100 * score);
}

std::string interval_text(const Estimate& score, bool for_stakes, bool is_difference) {
    return score_text(score.low, for_stakes, is_difference) + " to " +
           score_text(score.high, for_stakes, is_difference);
}

std::string elo_text(const Estimate& elo) {
    const auto shown = [](double rating) -> std::string {
        if (std::abs(rating) >= kWidestElo) return rating > 0 ? "+inf" : "-inf";
        return fmt::format("{:+}", std::lround(rating));
    };
    return fmt::format("{} ({} to {})", shown(elo.value), shown(elo.low), shown(elo.high));
}

std::string duration_text(double seconds) {
    const auto shown = [](double amount, const char* unit) {
        return fmt::format("{:.{}f} {}", amount, amount < 10 ? 1 : 0, unit);
    };
    if (seconds >= 1) return shown(seconds, "s");
    if (seconds >= 1e-3) return shown(seconds * 1e3, "ms");
    return seconds >= 1e-6 ? shown(seconds * 1e6, "µs") : shown(seconds * 1e9, "ns");
}

std::string sprt_text(const SprtState& state) {
    return fmt::format("{}{}: LLR {:+.2f} ({:+.2f} to {:+.2f})", state.result_name(),
                       state.result == SprtState::Result::kUndecided ? "" : " accepted", state.llr, state.lower,
                       state.upper);
}

std::string result_text(const Schedule& schedule, const GameResult& result) {
    if (const RoundTotals& totals = result.rounds; schedule.sums_rounds()) {
        std::string made =
            schedule.for_stakes() ? fmt::format("{:+.1f}", totals.gain) : fmt::format("{} won", totals.wins);
        if (!schedule.spec().game->has_rounds()) return made;
        return fmt::format("{} in {} round{}", made, totals.rounds, totals.rounds == 1 ? "" : "s");
    }
    const auto [worst, best] = std::ranges::minmax_element(result.seats, {}, &SeatResult::returned);
    if (best->returned == 0 && worst->returned == 0) return "draw";
    const bool names_winner = schedule.seats() <= 2 && best->returned > 0;
    return names_winner ? short_name(schedule, *best) + " wins" : short_name(schedule, *worst) + " loses";
}

std::string unit_name(const Schedule& schedule) {
    return schedule.spec().game->has_rounds() && schedule.sums_rounds() ? "round" : "game";
}

std::string game_name(const Schedule& schedule) {
    return schedule.plays_on() ? schedule.spec().game->info().sitting_name : "game";
}

std::string game_heading(const Schedule& schedule) {
    std::string name = game_name(schedule);
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') name[0] = static_cast<char>(name[0] - 'a' + 'A');
    return name;
}

const std::string& short_name(const Schedule& schedule, const SeatResult& seat) {
    return seat.bot_name.empty() ? schedule.spec().agents[seat.agent] : seat.bot_name;
}

}  // namespace plyground
