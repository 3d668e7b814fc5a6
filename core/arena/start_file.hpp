#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/record/collection.hpp"

namespace plyground {

struct StartFile {
    std::vector<std::string> positions;
    Remarks remarks;
};

/// The starts of a match: a list for read_positions(), or a file of games, each of which gives the position after its
/// main line. The settings in `options` are the match's. Throws InputError, which names the file.
[[nodiscard]] StartFile read_start_file(const std::filesystem::path& path, const Game& game,
                                        const ReadOptions& options);

}  // namespace plyground
