#include "app/gui/actions/files.hpp"

#include <filesystem>

#include "core/files/file_io.hpp"
#include "core/record/record_file.hpp"

namespace plyground::gui {

Workspace::Sequel read_games_file(const std::string& path, const GameList& games) {
    return [record = load_record(path, games)](Workspace& workspace) { workspace.open_record(record); };
}

void open_file(Workspace& workspace, const std::string& path) {
    workspace.in_background([path, &games = workspace.games()] { return read_games_file(path, games); });
}

void paste_text(Workspace& workspace, const std::string& text) {
    Session& session = workspace.session();
    session.start(session.game().parse(session.position()->options().settings(), text), 0, "Paste position");
}

void save_file(Workspace& /*workspace*/, Session& session, const std::string& path) {
    save_record(session.record(), path);
}

}  // namespace plyground::gui
