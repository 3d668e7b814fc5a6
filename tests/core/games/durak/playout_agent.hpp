#pragma once

#include <algorithm>
#include <plyground/agent.hpp>
#include <plyground/durak.hpp>
#include <vector>

/// Plays each move out at random on the same sampled deals, and picks the one that returns most.
class PlayoutAgent final : public plyground::Agent {
public:
    plyground::Answer choose(const plyground::Turn& turn) override {
        using namespace plyground;
        const TypedView<durak::Rules> view(turn.view);
        const durak::Rules& rules = view.rules();
        Rng rng(turn.seed);
        const auto choices = legal_moves(rules, view.sample(rng));
        std::vector<double> totals(choices.size());
        for (int deal = 0; deal < 100; ++deal) {
            const durak::State sample = view.sample(rng);
            for (std::size_t choice = 0; choice < choices.size(); ++choice) {
                durak::State state = sample;
                rules.play(state, choices[choice]);
                while (!state.over()) {
                    const auto moves = legal_moves(rules, state);
                    rules.play(state, moves[rng.below(moves.size())]);
                }
                totals[choice] += rules.returns(state, view.seat());
            }
        }
        return {.move = encode(choices[std::ranges::max_element(totals) - totals.begin()])};
    }
};
