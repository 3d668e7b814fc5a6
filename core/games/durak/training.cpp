#include "core/games/durak/training.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "core/games/durak/policy.hpp"
#include "core/games/durak/rules.hpp"

namespace plyground::durak {
namespace {

constexpr std::uint64_t kGamesPerStep = 2000;
constexpr float kFirstStepSize = 0.04F;
/// The worth of a nat of entropy at one move, in results. It keeps second-best moves in play, and makes differences of
/// logits proportional to differences of value.
constexpr float kEntropyBonus = 0.008F;
/// Pulls the weights of features that hardly occur to zero.
constexpr float kWeightDecay = 0.002F;
/// One game in this many has a single learner among greedy players. In the others every seat learns.
constexpr std::uint64_t kGreedyPeriod = 3;

/// The tables that training goes round: mostly two players, with every option somewhere.
std::vector<Rules> training_tables() {
    std::vector<Rules> tables;
    const auto add = [&](int times, const std::string& players, const std::string& transfer, const std::string& deck) {
        const Options options(Rules::info().options, {{"players", players}, {"transfer", transfer}, {"deck", deck}});
        tables.insert(tables.end(), times, Rules(options));
    };
    add(9, "2", "false", "36");
    add(2, "2", "true", "36");
    add(1, "2", "true", "24");
    add(3, "3", "false", "36");
    add(2, "4", "false", "36");
    add(1, "3", "true", "52");
    add(1, "5", "true", "36");
    return tables;
}

/// REINFORCE on a softmax over the moves' scores, stepped by Adam.
class PolicyTrainer {
public:
    explicit PolicyTrainer(std::uint64_t seed) : rng_(seed) {}

    /// `usual_result` is the running mean for games of this kind, against which this one is judged.
    void play_game(const Rules& rules, bool against_greedy, float& usual_result) {
        State state = rules.deal(rng_.next());
        CardSet unplayed = unplayed_cards(state);
        const Seat learner = static_cast<Seat>(rng_.below(state.seats));
        options_.clear();
        while (!state.over()) {
            const bool learns = !against_greedy || state.to_move == learner;
            play_tracked(state, unplayed, learns ? choose(state, unplayed) : greedy_move(state));
        }
        for (const Option& option : options_) {
            const float surprise = static_cast<float>(result_for(state, option.seat)) - usual_result;
            const float push = (surprise * option.choice_gradient) + (kEntropyBonus * option.entropy_gradient);
            for (const int feature : option.features) gradient_[feature] += push;
        }
        usual_result += (static_cast<float>(result_for(state, learner)) - usual_result) / 1000;
    }

    void step(float size) {
        constexpr float kMeanMemory = 0.9F;
        constexpr float kSquareMemory = 0.99F;
        // In games; a gradient far below this is mostly chance.
        constexpr float kLeastScale = 1;
        for (std::size_t index = 0; index < weights_.size(); ++index) {
            const float gradient = std::exchange(gradient_[index], 0);
            mean_[index] = std::lerp(gradient, mean_[index], kMeanMemory);
            square_[index] = std::lerp(gradient * gradient, square_[index], kSquareMemory);
            const float direction = mean_[index] / (std::sqrt(square_[index]) + kLeastScale);
            weights_[index] += size * (direction - (kWeightDecay * weights_[index]));
        }
    }

    [[nodiscard]] std::vector<int> rounded_weights() const {
        std::vector<int> rounded;
        rounded.reserve(weights_.size());
        for (const float weight : weights_) {
            rounded.push_back(std::clamp(static_cast<int>(std::lround(weight * kScorePerLogit)), -127, 127));
        }
        return rounded;
    }

private:
    /// One of the moves that a learner chose among.
    struct Option {
        Features features;
        Move move;
        Seat seat;
        float logit = 0;
        float chance = 0;
        /// With respect to the logit: of the log of the chosen move's chance, and of the choice's entropy.
        float choice_gradient = 0;
        float entropy_gradient = 0;
    };

    Move choose(const State& state, CardSet unplayed) {
        const CardSet playable = state.playable();
        const CardSet transfers = transfers_of(state);
        if ((playable | transfers).empty()) return greedy_move(state);

        const std::size_t first = options_.size();
        float total = 0;
        Situation(state, unplayed).for_each_move(playable, transfers, [&](Move move, const Features& features) {
            float logit = 0;
            for (const int feature : features) logit += weights_[feature];
            options_.push_back({features, move, state.to_move, logit, std::exp(logit)});
            total += options_.back().chance;
        });
        const std::span<Option> options = std::span(options_).subspan(first);
        float mean_logit = 0;
        for (Option& option : options) {
            option.chance /= total;
            mean_logit += option.chance * option.logit;
        }
        auto left = static_cast<float>(rng_.unit());
        Option* chosen = &options.front();
        for (Option& option : options) {
            option.choice_gradient = -option.chance;
            option.entropy_gradient = option.chance * (mean_logit - option.logit);
            if (left >= 0) chosen = &option;
            left -= option.chance;
        }
        chosen->choice_gradient += 1;
        return chosen->move;
    }

    Rng rng_;
    std::vector<Option> options_;
    std::vector<float> weights_ = std::vector<float>(Situation::kWeightCount);
    std::vector<float> gradient_ = weights_;
    std::vector<float> mean_ = weights_;
    std::vector<float> square_ = weights_;
};

}  // namespace

std::vector<int> train_policy(std::uint64_t games, std::uint64_t seed) {
    const std::vector<Rules> tables = training_tables();
    std::vector<std::array<float, 2>> usual_results(tables.size());
    PolicyTrainer trainer(seed);
    for (std::uint64_t game = 1; game <= games; ++game) {
        const std::size_t table = game % tables.size();
        const bool against_greedy = (game / tables.size()) % kGreedyPeriod == 0;
        trainer.play_game(tables[table], against_greedy, usual_results[table][against_greedy ? 1 : 0]);
        if (game % kGamesPerStep == 0) {
            trainer.step(kFirstStepSize * static_cast<float>(games - game) / static_cast<float>(games));
        }
    }
    return trainer.rounded_weights();
}

std::string policy_source(const std::vector<int>& weights) {
    constexpr std::size_t kLongestLine = 114;
    std::string source =
        "// Written by `plyground-cli train-durak`; docs/games/durak.md has the command.\n\n"
        "#include \"core/games/durak/policy.hpp\"\n\nnamespace plyground::durak {\n\n// clang-format off\n"
        "const std::array<std::int8_t, Situation::kWeightCount> kPolicyWeights{\n";
    std::string line;
    for (const int weight : weights) {
        if (line.size() >= kLongestLine) source += std::exchange(line, "") + '\n';
        line += fmt::format("{},", weight);
    }
    return source + line + "\n};\n// clang-format on\n\n}  // namespace plyground::durak\n";
}

}  // namespace plyground::durak
