#pragma once

#include <optional>
#include <stop_token>
#include <string>

#include "app/gui/dialogs/file_dialog.hpp"

namespace plyground::gui {

/// A Workspace::DesktopDialog. A stop closes the dialog.
[[nodiscard]] std::optional<std::string> ask_desktop(const FileQuestion& question, const std::stop_token& stop);

}  // namespace plyground::gui
