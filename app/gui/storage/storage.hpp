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

private:
    struct Write {
        std::filesystem::path path;
        std::function<std::string()> bytes;
        /// The autosave that may hold the only copy of this game until it is written.
        std::filesystem::path guards;
    };
    /// The reason for each file that could not be written.
    using Failures = std::map<std::filesystem::path, std::string>;

    [[nodiscard]] static Failures write_all(const std::vector<Write>& writes);

    void read(const std::filesystem::path& path, const std::function<void(const std::string&)>& take);
    void restore_workbench(const std::string& text);
    [[nodiscard]] std::string workbench_text() const;
    [[nodiscard]] std::filesystem::path path_of(const Session& session) const;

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
    /// Games that others replaced, until they are on disk.
    std::vector<Write> earlier_games_;
    /// Damaged files that could not be set aside, and so must not be written over.
    std::set<std::filesystem::path> untouchable_;
    Task<Failures> writing_;
    bool failing_ = false;
    double next_check_ = 0;
};

}  // namespace plyground::gui
