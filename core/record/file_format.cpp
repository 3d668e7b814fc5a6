#include "core/record/file_format.hpp"

#include "core/record/record_file.hpp"

namespace plyground {

std::vector<const FileFormat*> formats_of(const GameList& games) {
    std::vector<const FileFormat*> formats;
    for (const GamePtr& game : games) {
        for (const auto& format : game->info().formats) formats.push_back(format.get());
    }
    return formats;
}

std::vector<std::string> file_extensions(const GameList& games) {
    std::vector<std::string> extensions{std::string(kRecordExtension)};
    for (const FileFormat* format : formats_of(games)) extensions.push_back(format->extension);
    return extensions;
}

std::vector<std::string> file_extensions(const Game& game) {
    GameList alone;
    alone.add(game.shared_from_this());
    return file_extensions(alone);
}

}  // namespace plyground
