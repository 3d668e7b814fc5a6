#include "core/games/durak/race.hpp"

#include <cmath>
#include <limits>
#include <numeric>

namespace plyground::durak {
namespace {

/// What a logit of the policy is worth, and how many deals its opinion counts for.
constexpr double kResultPerLogit = 0.008;
constexpr double kPolicyDeals = 200;
/// A move is dropped when, even with this many standard errors in its favour, it would gain less than kSlightGain.
constexpr double kStandardErrors = 2.5;
constexpr double kSlightGain = 0.004;
constexpr std::int64_t kFewestDealsToDrop = 24;

}  // namespace

Race::Race(std::span<const ScoredMove> ranking)
    : running_(ranking.size()), squared_differences_(ranking.size() * ranking.size()) {
    std::iota(running_.begin(), running_.end(), 0);
    for (const ScoredMove& scored : ranking) {
        runners_.push_back({.handicap = kResultPerLogit * (ranking[0].score - scored.score) / kScorePerLogit});
    }
}

void Race::add_deal(const Results& results) {
    ++deals_;
    for (const int move : running_) {
        ++runners_[move].playouts;
        runners_[move].total += results[move];
        for (const int other : running_) {
            const int difference = results[move] - results[other];
            squared_differences_[(move * runners_.size()) + other] += difference * difference;
        }
    }
}

void Race::drop_stragglers(int keep) {
    if (deals_ < kFewestDealsToDrop || std::ssize(running_) <= keep) return;
    std::vector<int> order = running_;
    std::array<double, Moves::capacity()> values{};
    for (const int move : running_) values[move] = running_value(move);
    std::ranges::stable_sort(order, std::greater{}, [&](int move) { return values[move]; });
    const int rival = order[keep - 1];
    for (const int move : std::span(order).subspan(keep)) {
        // One more difference than was seen, so that two moves that have always agreed still leave some doubt.
        const auto squares = static_cast<double>(squared_differences_[(move * runners_.size()) + rival] + 1);
        const double error = std::sqrt(squares) / static_cast<double>(deals_);
        if (values[move] + (kStandardErrors * error) < values[rival] + kSlightGain) drop(move);
    }
}

void Race::drop(int move) {
    last_leading_value_ = leading_value();
    runners_[move].distance = last_leading_value_ - running_value(move);
    std::erase(running_, move);
}

double Race::value(int move) const {
    const std::optional<double>& distance = runners_[move].distance;
    return std::clamp(distance ? leading_value() - *distance : running_value(move), -1.0, 1.0);
}

double Race::running_value(int move) const {
    const Runner& runner = runners_[move];
    const auto playouts = static_cast<double>(runner.playouts);
    const double mean = static_cast<double>(runner.total) / std::max(playouts, 1.0);
    // The policy speaks only of differences, so it pulls a move towards the mean of all, less the move's handicap.
    const double policy_share = kPolicyDeals / (kPolicyDeals + playouts);
    double common = 0;
    double least_handicap = runner.handicap;
    for (const int other : running_) {
        common += static_cast<double>(runners_[other].total) / std::max(playouts, 1.0);
        least_handicap = std::min(least_handicap, runners_[other].handicap);
    }
    common /= static_cast<double>(running_.size());
    return std::lerp(mean, common - (runner.handicap - least_handicap), policy_share);
}

double Race::leading_value() const {
    double best = running_.empty() ? last_leading_value_ : -std::numeric_limits<double>::infinity();
    for (const int move : running_) best = std::max(best, running_value(move));
    return best;
}

}  // namespace plyground::durak
