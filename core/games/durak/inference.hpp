#pragma once

#include "core/games/durak/view.hpp"

// Guesses that go beyond what is certain. Players spend cheap cards and keep dear ones, so a hand is more likely to
// hide high cards and trumps, and less likely to hide a cheaper card than the one it has just played.

namespace plyground::durak {

/// A state that agrees with the view, like any of sample_state(), but more often one that explains the play.
[[nodiscard]] State sample_likely_state(const View& view, Rng& rng);

/// Where sample_likely_state() puts each card, by Card::index(), estimated from a fixed series of samples.
[[nodiscard]] std::array<Whereabouts, kDeckSize> likely_whereabouts(const View& view, int samples);

}  // namespace plyground::durak
