#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace plyground::gui {

/// The name of the layout in the built-in imgui.ini.
inline constexpr const char* kDefaultLayout = "default";

/// A layout for one kind of work, which is built for the size of the window. Panels that it doesn't name are closed.
struct Arrangement {
    /// The titles of panels that share one place, the front one first.
    using Tabs = std::vector<std::string>;
    /// A strip along one edge of the boards, in one or two parts.
    struct Strip {
        /// Of a window 1280 by 720.
        float share = 0;
        Tabs first;
        float second_share = 0;
        Tabs second;
    };
    enum class Centre : std::uint8_t { kBoardTabs, kBoardGrid, kPanelGrid };

    /// For the command line.
    std::string name;
    std::string title;
    std::string help;
    Strip left;
    Strip right;
    Strip bottom;
    Centre centre = Centre::kBoardTabs;
    /// The panels that games add join the second part of the right strip.
    bool shows_added_panels = false;
};

[[nodiscard]] std::span<const Arrangement> arrangements();

/// Null for the default layout. Throws InputError for an unknown name.
const Arrangement* find_arrangement(std::string_view name);

}  // namespace plyground::gui
