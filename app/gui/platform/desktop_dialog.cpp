#include "app/gui/platform/desktop_dialog.hpp"

#include <algorithm>
#include <mutex>
#include <vector>
// It uses std::transform without including it.
#include <portable_file_dialogs.h>

namespace plyground::gui {
namespace {

template <class DesktopDialog>
auto answer_of(DesktopDialog dialog, const std::stop_token& stop) {
    while (!dialog.ready()) {
        if (stop.stop_requested()) dialog.kill();
    }
    return dialog.result();
}

}  // namespace

std::optional<std::string> ask_desktop(const FileQuestion& question, const std::stop_token& stop) {
    // The library keeps what it found in plain statics, and a cancelled question may still be under way.
    static std::mutex one_at_a_time;
    const std::scoped_lock lock(one_at_a_time);
    if (!pfd::settings::available()) return std::nullopt;

    using Kind = FileQuestion::Kind;
    const auto& [kind, title, extensions, start, chosen] = question;
    if (kind == Kind::kFolder) return answer_of(pfd::select_folder(title, start), stop);
    std::string patterns;
    for (const std::string& extension : extensions) patterns += (patterns.empty() ? "*" : " *") + extension;
    std::vector<std::string> filters{"All files", "*"};
    if (!patterns.empty()) filters.insert(filters.begin(), {patterns, patterns});
    if (kind == Kind::kOpen) {
        const std::vector<std::string> paths = answer_of(pfd::open_file(title, start, filters), stop);
        return paths.empty() ? "" : paths.front();
    }
    const pfd::opt asking = kind == Kind::kSave ? pfd::opt::none : pfd::opt::force_overwrite;
    return answer_of(pfd::save_file(title, start, filters, asking), stop);
}

}  // namespace plyground::gui
