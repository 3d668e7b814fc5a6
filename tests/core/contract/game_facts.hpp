#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/adaptor/typed_view.hpp"
#include "core/games/all_games.hpp"

namespace plyground::test {

/// What the shared suite can't learn through the Game interface. A game that has none is still checked, under its
/// default options, for everything else.
struct GameFacts {
    /// A spread of options, each as `key=value key=value`.
    std::vector<std::string> option_sets{""};
    /// Whether the cards or pieces after a move are those before it, less those that the move takes out of the game.
    bool (*conserves)(const Position& before, Move move, const Position& after) = nullptr;
    /// The text of the position with cards changed that no seat can see; empty where there are none.
    std::string (*with_hidden_cards_changed)(const Position& position) = nullptr;
    /// typed_playout() for the game's rules.
    std::vector<Move> (*typed_playout)(const View& view, Rng& rng) = nullptr;
};

/// Each game's tests call this once, before main().
bool register_facts(const std::string& game, GameFacts facts);
[[nodiscard]] GameFacts facts_of(const std::string& game);

/// Samples a state as a user's agent would, and plays random moves on it to the end.
template <GameRules R>
[[nodiscard]] std::vector<Move> typed_playout(const View& view, Rng& rng) {
    const TypedView<R> own(view);
    typename R::State state = own.sample(rng);
    std::vector<Move> played;
    for (auto moves = legal_moves(own.rules(), state); !moves.empty(); moves = legal_moves(own.rules(), state)) {
        played.push_back(encode(moves[rng.below(moves.size())]));
        own.rules().play(state, decode<typename R::Move>(played.back()));
    }
    return played;
}

template <GameRules R>
[[nodiscard]] typename R::State typed_state(std::string_view game, std::string_view position) {
    Rng rng;
    return TypedView<R>(View(*all_games().find(game).parse({}, position), 0)).sample(rng);
}

}  // namespace plyground::test
