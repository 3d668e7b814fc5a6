#pragma once

#include <memory>

#include "app/gui/panels/panel.hpp"

namespace plyground::gui {

/// Blackjack's chart for the current rules and shoe, the dealer's odds, the cards left and the count. It shows only
/// what the player can know, whoever the viewer is.
[[nodiscard]] std::unique_ptr<Panel> make_strategy_panel();

}  // namespace plyground::gui
