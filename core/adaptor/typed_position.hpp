#pragma once

#include "core/game/rules.hpp"

namespace plyground {

/// A Position that shows its own game's types, for code that knows the game, such as its board.
template <GameRules R>
class TypedPosition : public Position {
public:
    [[nodiscard]] virtual const R& rules() const = 0;
    [[nodiscard]] virtual const typename R::State& state() const = 0;
};

/// Throws std::bad_cast for a position of another game.
template <GameRules R>
[[nodiscard]] const TypedPosition<R>& typed(const Position& position) {
    return dynamic_cast<const TypedPosition<R>&>(position);
}

}  // namespace plyground
