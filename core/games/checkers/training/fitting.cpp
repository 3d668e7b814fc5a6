#include "core/games/checkers/training/fitting.hpp"

#include <cmath>

#include "core/games/checkers/engine/features.hpp"

namespace plyground::checkers {
namespace {

// Chosen by the error on games that were held out.
constexpr int kEpochs = 6;
constexpr float kLearningRate = 0.25F;
/// Keeps the first steps of a rare feature small.
constexpr float kRarityDamping = 2.0F;
constexpr float kRidge = 0.7F;

using StageValues = std::array<float, kStages>;
using FeatureList = StaticVector<int, 64>;

FeatureList features_of(Variant variant, const Board& board) {
    FeatureList list;
    with_variant(variant, [&](auto rules) {
        visit_features<rules()>(board, [&](Part /*part*/, int feature) { list.push_back(feature); });
    });
    return list;
}

/// Stochastic gradient descent with AdaGrad's step sizes, on weights in logits.
class Regression {
public:
    Regression(Variant variant, std::span<const Sample> samples) : variant_(variant), terms_(kFeatureCount) {
        for (const Sample& sample : samples) {
            for (const int feature : features_of(variant, sample.board)) ++terms_[feature].uses;
        }
    }

    void learn(const Sample& sample, float rate) {
        const FeatureList list = features_of(variant_, sample.board);
        StageValues shares{};
        std::ranges::transform(stage_shares(sample.board), shares.begin(),
                               [](int share) { return static_cast<float>(share) / kFullShare; });
        StageValues sums{};
        for (const int feature : list) {
            for (std::size_t stage = 0; stage < kStages; ++stage) sums[stage] += terms_[feature].weights[stage];
        }
        float logit = static_cast<float>(material_count(variant_, sample.board)) / kLogitUnit;
        for (std::size_t stage = 0; stage < kStages; ++stage) logit += sums[stage] * shares[stage];
        const float error = 1 / (1 + std::exp(-logit)) - (sample.target + 1) / 2;
        for (const int feature : list) {
            Term& term = terms_[feature];
            term.squared_errors += error * error;
            const float step = rate / std::sqrt(kRarityDamping + term.squared_errors);
            // Each use of a feature carries its share of the ridge penalty.
            const float decay = kRidge / term.uses;
            for (std::size_t stage = 0; stage < kStages; ++stage) {
                term.weights[stage] -= step * (error * shares[stage] + decay * term.weights[stage]);
            }
        }
    }

    [[nodiscard]] Weights weights() const {
        constexpr float kLargest = 32'000;
        Weights rounded;
        for (std::size_t feature = 0; feature < terms_.size(); ++feature) {
            std::ranges::transform(terms_[feature].weights, rounded.by_feature[feature].begin(), [&](float logits) {
                const float scaled = std::clamp(logits * kLogitUnit * Weights::kScale, -kLargest, kLargest);
                return static_cast<std::int16_t>(std::lround(scaled));
            });
        }
        return rounded;
    }

private:
    struct Term {
        StageValues weights{};
        float squared_errors = 0;
        float uses = 0;
    };

    Variant variant_;
    std::vector<Term> terms_;
};

}  // namespace

Weights fit_weights(Variant variant, std::span<Sample> samples, Rng& rng) {
    Regression regression(variant, samples);
    for (int epoch = 0; epoch < kEpochs; ++epoch) {
        rng.shuffle(samples);
        const float rate = kLearningRate * static_cast<float>(kEpochs - epoch) / kEpochs;
        for (const Sample& sample : samples) regression.learn(sample, rate);
    }
    return regression.weights();
}

double prediction_error(Variant variant, const Weights& weights, std::span<const Sample> samples) {
    double sum = 0;
    for (const Sample& sample : samples) {
        const double error = expected_result(evaluate(variant, weights, sample.board)) - sample.target;
        sum += error * error;
    }
    return samples.empty() ? 0 : sum / static_cast<double>(samples.size());
}

}  // namespace plyground::checkers
