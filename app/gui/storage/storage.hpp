#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "app/gui/panels/panel.hpp"
#include "app/gui/storage/autosave_slot.hpp"

namespace plyground::gui {

/// Keeps the settings, the layout and every session on disk, and brings them back. It writes in the background, only
/// what has changed, and atomically.
class Storage {
public:
    Storage(Workspace& workspace, const PanelList& panels, const std::filesystem::path& config_folder,
            const std::filesystem::path& state_folder);

    /// A damaged file is set aside with a notice. `load_layout` throws for a damaged layout.
    void restore(const std::function<void(std::string_view)>& load_layout);

    /// Before each frame.
    void update();

    /// Waits until everything is written.
    void finish();

    /// Puts back the last game with moves that another replaced on the focused board, even before a restart.
    void bring_back_game_before();

private:
    struct Write {
        std::filesystem::path path;
        std::function<std::string()> bytes;
    };
    /// The game that a session's autosave holds.
    struct SavedGame {
        std::uint64_t epoch = 0;
        NodeId root = kNoNode;
        bool has_moves = false;
    };

    void read(const std::filesystem::path& path, const std::function<void(const std::string&)>& take);
    void restore_workbench(const std::string& text);
    [[nodiscard]] std::string workbench_text() const;
    [[nodiscard]] std::filesystem::path path_of(const Session& session, const char* suffix = ".json") const;
    /// Notes which game is saved now, and says whether it takes the place of another that had moves.
    bool displaces_game(const Session& session);
    /// Notes what a file is to hold, and says whether that is news.
    bool differs(const std::filesystem::path& path, std::string fingerprint);
    [[nodiscard]] std::vector<Write> due_writes(bool closing);
    void take_result();

    Workspace& workspace_;
    const PanelList& panels_;
    std::filesystem::path settings_path_;
    std::filesystem::path layout_path_;
    AutosaveSlot slot_;
    std::map<std::filesystem::path, std::string> written_;
    std::map<const Session*, SavedGame> saved_games_;
    /// Damaged files that could not be set aside, and so must not be written over.
    std::set<std::filesystem::path> untouchable_;
    /// The files that could not be written, each with the reason.
    Task<std::map<std::filesystem::path, std::string>> writing_;
    bool failing_ = false;
    double next_check_ = 0;
};

}  // namespace plyground::gui
