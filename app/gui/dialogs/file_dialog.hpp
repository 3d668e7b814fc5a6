#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/gui/session/workspace.hpp"

namespace plyground::gui {

struct FileQuestion {
    enum class Kind : std::uint8_t { kOpen, kSave, kAppend, kFolder };

    /// kSave asks before it gives a file that exists. kAppend takes an old file or a new one without asking.
    Kind kind = Kind::kOpen;
    std::string title;
    /// Such as `.json`. The desktop's dialog lists these at first, and a new name without an extension gets the first.
    std::vector<std::string> extensions;
    /// A name or a whole path to start with. May be empty.
    std::string suggestion;
    /// Gets a whole path, unless the dialog is cancelled. An exception becomes a notice.
    std::function<void(Workspace&, const std::string& path)> chosen;
};

/// Asks in the desktop's dialog, or in the window where there is none. It returns at once.
void choose_file(Workspace& workspace, FileQuestion question);

}  // namespace plyground::gui
