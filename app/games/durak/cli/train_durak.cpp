#include <nlohmann/json.hpp>

#include "app/cli/common_flags.hpp"
#include "app/cli/output.hpp"
#include "core/game/text.hpp"
#include "core/games/durak/training.hpp"

namespace plyground::cli {
namespace {

constexpr std::uint64_t kDefaultPolicyGames = 3'000'000;
constexpr std::uint64_t kMostPolicyGames = 10'000'000'000;

int run_train_durak(const Invocation& call) {
    const std::uint64_t games = call.arguments.count("--games", 1, kMostPolicyGames).value_or(kDefaultPolicyGames);
    const std::vector<int> weights = durak::train_policy(games, chosen_seed(call));
    if (call.json()) {
        print_json({{"games", games}, {"weights", weights}});
    } else {
        print_line(trim(durak::policy_source(weights)));
    }
    return kSuccess;
}

}  // namespace

Command train_durak_command() {
    return {.name = "train-durak",
            .summary = "Learn the weights of Durak's playout policy by self-play",
            .details = "Prints them as the source file core/games/durak/policy_weights.cpp.",
            .flags = {{"--games", "N", "How many games to play (default 3,000,000)"},
                      {"--seed", "N", "Picks the games (default 0)"}},
            .examples = {"train-durak --games 4000"},
            .run = run_train_durak};
}

}  // namespace plyground::cli
