#include "core/games/checkers/engine/evaluation.hpp"

#include "core/game/error.hpp"
#include "core/game/inlining.hpp"
#include "core/games/checkers/engine/features.hpp"

extern "C" {
extern const unsigned char plyground_russian_weights[];
extern const std::uint64_t plyground_russian_weights_size;
extern const unsigned char plyground_english_weights[];
extern const std::uint64_t plyground_english_weights_size;
}

namespace plyground::checkers {
namespace {

/// After this line, a weight is one signed byte, or else kWideWeight and two bytes, the low one first.
constexpr std::string_view kWeightsHeader = "plyground-checkers-weights 1\n";
constexpr std::int8_t kWideWeight = -128;

constexpr int kBlendDivisor = kFullShare * Weights::kScale;

template <class Sums>
int blend(const Sums& sums, const Board& board) {
    const std::array<int, kStages> shares = stage_shares(board);
    int blended = 0;
    for (std::size_t stage = 0; stage < kStages; ++stage) blended += sums[stage] * shares[stage];
    return blended;
}

template <Variant V>
PLYGROUND_FLATTEN Score evaluate_as_white(const Weights& weights, const Board& board) {
    // GCC doesn't see by itself that the four stages add up in one instruction.
    using Narrow = std::int16_t __attribute__((vector_size(8)));
    using Wide = std::int32_t __attribute__((vector_size(16)));
    Wide sums{};
    visit_features<V>(board, [&](Part /*part*/, int feature) {
        sums += __builtin_convertvector(std::bit_cast<Narrow>(weights.by_feature[feature]), Wide);
    });
    return std::clamp(material_count(V, board) + blend(sums, board) / kBlendDivisor, -kGreatestEstimate,
                      kGreatestEstimate);
}

Weights embedded_weights(const unsigned char* bytes, std::uint64_t size) {
    return Weights::from_bytes({reinterpret_cast<const char*>(bytes), size});
}

}  // namespace

Weights::Weights() : by_feature(kFeatureCount) {}

const Weights& Weights::built_in(Variant variant) {
    if (variant == Variant::kEnglish) {
        static const Weights kEnglishWeights =
            embedded_weights(plyground_english_weights, plyground_english_weights_size);
        return kEnglishWeights;
    }
    static const Weights kRussianWeights = embedded_weights(plyground_russian_weights, plyground_russian_weights_size);
    return kRussianWeights;
}

Weights Weights::from_bytes(std::string_view bytes) {
    if (!bytes.starts_with(kWeightsHeader)) throw InputError("these are not checkers weights of version 1");
    std::size_t read = kWeightsHeader.size();
    const auto next_byte = [&] {
        if (read == bytes.size()) throw InputError("the checkers weights end too soon");
        return static_cast<std::int8_t>(bytes[read++]);
    };
    Weights weights;
    for (auto& stages : weights.by_feature) {
        for (std::int16_t& weight : stages) {
            weight = std::int16_t{next_byte()};
            if (weight != kWideWeight) continue;
            const auto low = static_cast<std::uint8_t>(next_byte());
            weight = static_cast<std::int16_t>(next_byte() * 256 + low);
        }
    }
    if (read != bytes.size()) throw InputError("the checkers weights go on past the last feature");
    return weights;
}

std::string Weights::to_bytes() const {
    std::string bytes(kWeightsHeader);
    for (const auto& stages : by_feature) {
        for (const std::int16_t weight : stages) {
            if (std::abs(weight) < -kWideWeight) {
                bytes += static_cast<char>(weight);
            } else {
                bytes += {static_cast<char>(kWideWeight), static_cast<char>(weight), static_cast<char>(weight >> 8)};
            }
        }
    }
    return bytes;
}

Score evaluate(Variant variant, const Weights& weights, const Board& board) {
    return variant == Variant::kEnglish ? evaluate_as_white<Variant::kEnglish>(weights, board.as_white())
                                        : evaluate_as_white<Variant::kRussian>(weights, board.as_white());
}

std::vector<std::pair<std::string, double>> evaluation_parts(Variant variant, const Weights& weights,
                                                             const Board& board) {
    const Board seen = board.as_white();
    std::vector<std::pair<std::string, double>> parts;
    parts.reserve(kPartNames.size());
    for (const char* name : kPartNames) parts.emplace_back(name, 0);
    const auto add = [&](Part part, double score) { parts[static_cast<std::size_t>(part)].second += score / kMan; };
    add(Part::kMaterial, material_count(variant, seen));
    with_variant(variant, [&](auto rules) {
        visit_features<rules()>(seen, [&](Part part, int feature) {
            add(part, static_cast<double>(blend(weights.by_feature[feature], seen)) / kBlendDivisor);
        });
    });
    return parts;
}

}  // namespace plyground::checkers
