#pragma once

#include <filesystem>
#include <span>
#include <stop_token>
#include <vector>

#include "core/arena/ledger.hpp"

// A match folder holds match.json, which is the spec, and a file of finished games for each shard that has run there.

namespace plyground {

/// Throws InputError, which names the file. Reading a folder never runs a command that is named in it.
[[nodiscard]] MatchSpec load_match(const std::filesystem::path& folder, const GameList& games);

/// Throws InputError, which names the difference, unless the folder holds this match or a shorter run of it.
void require_match(const std::filesystem::path& folder, const MatchSpec& spec);

/// Makes the folder this match's, unless it is another's. Throws InputError or FileError.
void claim_folder(const std::filesystem::path& folder, const MatchSpec& spec);

[[nodiscard]] std::filesystem::path games_file(const std::filesystem::path& folder, Shard shard);
[[nodiscard]] std::vector<std::filesystem::path> games_files(const std::filesystem::path& folder);

/// Hands the ledger the games of the files, side by side so that few have to wait. With `skip_gaps` it doesn't wait for
/// a game that is in none of them. Throws InputError with the file and line of a damaged game.
void read_games(std::span<const std::filesystem::path> files, const Schedule& schedule, Ledger& ledger, bool skip_gaps,
                const std::stop_token& stop);

}  // namespace plyground
