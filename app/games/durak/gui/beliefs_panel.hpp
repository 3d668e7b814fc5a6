#pragma once

#include <memory>

#include "app/gui/panels/panel.hpp"

namespace plyground::gui {

/// Durak's deck as a grid: where one seat knows each card to be, or its chance of being in each hand.
[[nodiscard]] std::unique_ptr<Panel> make_beliefs_panel();

}  // namespace plyground::gui
