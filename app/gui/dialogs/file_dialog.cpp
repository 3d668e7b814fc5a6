#include "app/gui/dialogs/file_dialog.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <tuple>

#include "app/gui/style/widgets.hpp"
#include "core/files/encoding.hpp"
#include "core/files/file_io.hpp"

namespace plyground::gui {
namespace {

namespace fs = std::filesystem;

struct FolderEntry {
    bool is_file;
    std::string sort_key;
    std::string name;
    std::int64_t bytes;
    std::time_t modified;
};

std::vector<FolderEntry> list_folder(const fs::path& folder, const std::vector<std::string>& extensions, bool all,
                                     const std::stop_token& stop) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (fs::directory_iterator item(folder, error), end; !error && item != end && !stop.stop_requested();
         item.increment(error)) {
        const std::string name = item->path().filename();
        struct stat status{};
        if ((!all && name.starts_with('.')) || stat(item->path().c_str(), &status) != 0) continue;
        const bool is_file = !S_ISDIR(status.st_mode);
        const bool wanted =
            extensions.empty() || std::ranges::count(extensions, to_lower(item->path().extension().string())) > 0;
        if (!is_file || all || wanted)
            entries.push_back({is_file, fold_case(name), name, status.st_size, status.st_mtime});
    }
    if (error) throw FileError(quote_path(folder) + ": " + error.message());
    std::ranges::sort(entries, {}, [](const FolderEntry& entry) { return std::tie(entry.is_file, entry.sort_key); });
    return entries;
}

fs::path home_folder() {
    const char* home = std::getenv("HOME");
    return home != nullptr ? home : "/";
}

bool is_folder(const fs::path& path) {
    std::error_code unknown;
    return fs::is_directory(path, unknown);
}

std::string date_text(std::time_t moment) {
    std::tm local{};
    std::array<char, 32> date{};
    if (localtime_r(&moment, &local) != nullptr) std::strftime(date.data(), date.size(), "%Y-%m-%d %H:%M", &local);
    return date.data();
}

class FileDialog final : public Dialog {
public:
    using Kind = FileQuestion::Kind;

    FileDialog(Workspace& workspace, FileQuestion question)
        : Dialog(question.title, {44, 32}), question_(std::move(question)) {
        const fs::path suggested = question_.suggestion;
        const std::vector<std::string>& recent = workspace.preferences().recent_files;
        std::error_code unknown;
        fs::path folder = fs::absolute(suggested, unknown).parent_path();
        if (!suggested.has_parent_path() && !recent.empty()) folder = fs::path(recent.front()).parent_path();
        if (!is_folder(folder)) folder = fs::current_path(unknown);
        enter(workspace, is_folder(folder) ? folder : home_folder());
        name_ = suggested.filename();
    }

    void draw(Workspace& workspace) override {
        listing_.poll();
        draw_place(workspace);
        const float below = 2 * ImGui::GetFrameHeightWithSpacing() + 2 * ImGui::GetTextLineHeightWithSpacing();
        if (ImGui::BeginChild("listing", {0, -below}, ImGuiChildFlags_Borders)) draw_listing(workspace);
        ImGui::EndChild();

        if (std::exchange(focus_name_, false)) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-FLT_MIN);
        if (ImGui::InputTextWithHint("###Name", "A name, or a whole path", &name_)) {
            problem_.clear();
            to_replace_.clear();
        }
        const bool confirming = !to_replace_.empty();
        if (clipped_text(problem_, confirming ? workspace.theme().notice : workspace.theme().bad)) tooltip(problem_);
        constexpr std::array kVerbs{"Open", "Save", "Choose", "Choose"};
        const bool ready = !name_.empty() || question_.kind == Kind::kFolder;
        const bool opened = std::exchange(double_clicked_, false);
        if (draw_buttons(workspace, confirming ? "Replace" : kVerbs[static_cast<int>(question_.kind)], ready) ||
            opened) {
            accept(workspace);
        }
    }

private:
    void enter(Workspace& workspace, const fs::path& folder) {
        folder_ = folder.lexically_normal();
        if (!folder_.has_filename()) folder_ = folder_.parent_path();
        folder_text_ = folder_;
        problem_.clear();
        to_replace_.clear();
        listing_.start(workspace.workers(), [folder = folder_, extensions = question_.extensions, all = show_all_](
                                                const std::stop_token& stop, const auto& /*publish*/) {
            return list_folder(folder, extensions, all, stop);
        });
    }

    [[nodiscard]] fs::path resolve(const std::string& typed) const {
        if (typed == "~") return home_folder();
        return typed.starts_with("~/") ? home_folder() / typed.substr(2) : folder_ / typed;
    }

    void draw_place(Workspace& workspace) {
        if (icon_button(icon::kUp, "Parent folder")) enter(workspace, folder_.parent_path());
        ImGui::SameLine();
        if (icon_button(icon::kHome, "Home folder")) enter(workspace, home_folder());
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-em(6));
        // The dialog must not take this Enter for its own button.
        ImGui::InputText("###Folder", &folder_text_);
        if (ImGui::IsItemDeactivated()) {
            enter(workspace, resolve(folder_text_));
            ImGui::GetIO().ClearInputKeys();
        }
        ImGui::SameLine();
        if (ImGui::Checkbox("All files", &show_all_)) enter(workspace, folder_);
        tooltip("Hidden files too, and those of other kinds");
    }

    void draw_listing(Workspace& workspace) {
        const Theme& theme = workspace.theme();
        if (!listing_.error().empty())
            return empty_state(theme, icon::kWarning, "This folder can't be read", listing_.error());
        if (listing_.result() == nullptr) return;
        const std::vector<FolderEntry>& entries = *listing_.result();
        if (entries.empty()) {
            return empty_state(theme, icon::kFolder, "Nothing here",
                               question_.extensions.empty()
                                   ? ""
                                   : "No folder, and no file that ends in " + join(question_.extensions, " or "));
        }
        if (!ImGui::BeginTable("entries", 3)) return;
        ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthStretch);
        ImGui::TableSetupColumn("size", ImGuiTableColumnFlags_WidthFixed, em(4.5F));
        ImGui::TableSetupColumn("date", ImGuiTableColumnFlags_WidthFixed, em(7.5F));
        std::optional<fs::path> entered;
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(entries.size()));
        while (clipper.Step()) {
            for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
                if (draw_entry(theme, entries[row])) entered = folder_ / entries[row].name;
            }
        }
        ImGui::EndTable();
        if (entered) enter(workspace, *entered);
    }

    /// Says whether it is a folder to go into.
    bool draw_entry(const Theme& theme, const FolderEntry& entry) {
        ImGui::TableNextRow();
        ImGui::TableNextColumn();
        const bool clicked =
            selectable_row(entry.name.c_str(), entry.name == name_ || entry.name == clicked_,
                           ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_NoAutoClosePopups);
        text(entry.is_file ? icon::kFile : icon::kFolder, entry.is_file ? theme.muted : theme.accent);
        ImGui::SameLine();
        clipped_text(entry.name, theme.text);
        ImGui::TableNextColumn();
        if (entry.is_file) muted_text(count_text(static_cast<double>(entry.bytes)) + (entry.bytes < 1000 ? " B" : "B"));
        ImGui::TableNextColumn();
        muted_text(date_text(entry.modified));
        if (!clicked) return false;

        const bool opened = ImGui::IsMouseDoubleClicked(0) || ImGui::IsKeyPressed(ImGuiKey_Enter, false);
        clicked_ = entry.name;
        if (entry.is_file || (question_.kind == Kind::kFolder && !opened)) {
            name_ = entry.name;
            problem_.clear();
            to_replace_.clear();
        } else if (question_.kind == Kind::kFolder) {
            name_.clear();
        }
        double_clicked_ = opened && entry.is_file;
        return opened && !entry.is_file;
    }

    void accept(Workspace& workspace) {
        fs::path path = resolve(name_).lexically_normal();
        focus_name_ = true;
        if (question_.kind != Kind::kFolder && is_folder(path)) {
            name_.clear();
            return enter(workspace, path);
        }
        std::error_code unknown;
        const bool needs_extension =
            !path.has_extension() && !question_.extensions.empty() && question_.kind != Kind::kFolder;
        if (needs_extension && (question_.kind == Kind::kSave || !fs::exists(path, unknown)))
            path += question_.extensions.front();
        problem_ = objection(path, fs::exists(path, unknown));
        if (!problem_.empty()) return;
        close();
        workspace.attempt([&] { question_.chosen(workspace, path); });
    }

    std::string objection(const fs::path& path, bool exists) {
        if (question_.kind == Kind::kFolder)
            return exists && !is_folder(path) ? quote_path(path) + " is not a folder." : "";
        if (!is_folder(path.parent_path())) return "There is no folder " + quote_path(path.parent_path()) + '.';
        if (question_.kind == Kind::kOpen && !exists) return "There is no file " + quote_path(path) + '.';
        if (question_.kind == Kind::kSave && exists && std::exchange(to_replace_, path) != path) {
            return quote_path(path.filename()) + " exists. Replace it?";
        }
        return {};
    }

    FileQuestion question_;
    fs::path folder_;
    std::string folder_text_;
    Task<std::vector<FolderEntry>> listing_;
    std::string name_;
    std::string clicked_;
    std::string problem_;
    /// The file that the person has been asked about replacing.
    fs::path to_replace_;
    bool show_all_ = false;
    bool focus_name_ = true;
    bool double_clicked_ = false;
};

}  // namespace

void choose_file(Workspace& workspace, FileQuestion question) {
    workspace.open_dialog(std::make_unique<FileDialog>(workspace, std::move(question)));
}

}  // namespace plyground::gui
