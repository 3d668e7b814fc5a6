#pragma once

#include <cstdint>
#include <memory>
#include <plyground/agent.hpp>
#include <string>
#include <vector>

namespace example {

/// An agent for every game: it plays each move out at random a number of times, and picks the best average.
class RolloutAgent final : public plyground::Agent {
public:
    /// Makes `rollout` and `rollout:playouts=50` names that users can type.
    static void add_to(plyground::AgentList& agents) {
        agents.add({.name = "rollout",
                    .help = "The move that does best in random playouts",
                    .settings = {plyground::OptionSpec::integer("playouts", 20, 1, 1'000'000, "For each move")}},
                   [](const plyground::Options& settings) {
                       return std::make_unique<RolloutAgent>(settings.integer("playouts"));
                   });
    }

    explicit RolloutAgent(std::int64_t playouts) : playouts_(playouts) {}

    plyground::Answer choose(const plyground::Turn& turn) override {
        plyground::Rng rng(turn.seed);
        plyground::Analysis ranking;
        for (const plyground::Move move : turn.view.moves()) {
            double total = 0;
            for (std::int64_t played = 0; played < playouts_ && !turn.budget.stop.stop_requested(); ++played) {
                // The view can't show hidden cards, but it can deal any that agree with what the seat knows.
                total += play_out(turn.view.sample(rng)->after(move), rng)[turn.view.seat()];
            }
            const std::string text = turn.view.move_text(move);
            ranking.moves.push_back(
                {.move = move, .text = text, .value = total / static_cast<double>(playouts_), .line = {text}});
        }
        ranking.sort();
        return {.move = ranking.moves.front().move, .report = {.analysis = ranking}};
    }

private:
    static std::vector<double> play_out(plyground::PositionPtr position, plyground::Rng& rng) {
        while (!position->over()) {
            const std::vector<plyground::Move> moves = position->moves();
            position = position->after(moves[rng.below(moves.size())]);
        }
        return position->returns();
    }

    std::int64_t playouts_;
};

}  // namespace example
