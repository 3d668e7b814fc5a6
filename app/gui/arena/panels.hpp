#pragma once

#include "app/gui/panels/panel.hpp"

namespace plyground::gui {

[[nodiscard]] std::unique_ptr<Panel> make_review_panel();
[[nodiscard]] std::unique_ptr<Panel> make_arena_panel();

}  // namespace plyground::gui
