#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/game.hpp"
#include "core/game/json.hpp"
#include "core/record/record.hpp"

namespace plyground {

inline constexpr std::string_view kRecordFormat = "plyground-record";
inline constexpr int kRecordVersion = 1;
inline constexpr std::string_view kRecordExtension = ".json";
/// Variations included.
inline constexpr std::size_t kMostRecordMoves = 500'000;

/// The record as docs/files.md specifies it: all but the undo and redo stacks.
[[nodiscard]] Json record_to_json(const Record& record);

/// Replays and checks every move. Throws InputError with the cause and the place.
[[nodiscard]] Record record_from_json(const Json& json, const GameList& games);

/// The number of moves in a stored record, variations included, without playing them.
[[nodiscard]] std::size_t stored_move_count(const Json& json);

/// The keys of a stored record and its moves that reading ignores. Requires one that reads.
[[nodiscard]] std::vector<std::string> unknown_keys(const Json& json);

/// The JSON as text, laid out for people.
[[nodiscard]] std::string record_to_text(const Record& record);
[[nodiscard]] Record record_from_text(std::string_view text, const GameList& games);

/// Atomic. Throws FileError, and leaves any old file whole.
void save_record(const Record& record, const std::filesystem::path& path);

// Nothing is saved that is past the limits of reading. These throw FileError for that, which names `path`.

[[nodiscard]] std::string readable_record_text(const Record& record, const std::filesystem::path& path);
void require_readable(const std::filesystem::path& path, std::string_view text, bool is_json);

/// Throws InputError, which names the file.
[[nodiscard]] Record load_record(const std::filesystem::path& path, const GameList& games);

}  // namespace plyground
