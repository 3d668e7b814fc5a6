#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/game/json.hpp"

namespace plyground {

/// Bounds on the time, memory and stack that a JSON text can cost.
struct JsonLimits {
    std::size_t depth = 64;
    std::size_t values = 8'000'000;
    /// In one object.
    std::size_t keys = 1'000;
    /// In one list.
    std::size_t items = 500'000;
};

/// Throws InputError with the line and the column, for bad JSON and for JSON past the limits.
[[nodiscard]] Json parse_json(std::string_view text, const JsonLimits& limits = {});

/// Only the check of the limits.
void check_json_limits(std::string_view text, const JsonLimits& limits = {});

/// Appends `text` as a JSON string, much faster than by way of a Json value.
void append_json_string(std::string& line, std::string_view text);

/// One line, with no line end. Unlike Json::dump() it never throws: bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string json_line(const Json& json);

/// Laid out for people, with short things on one line and a line end after the last.
[[nodiscard]] std::string json_page(const Json& json);

/// An object that starts a stored file: {"format": FORMAT, "version": VERSION}.
[[nodiscard]] Json format_header(std::string_view format, int version);

/// Returns the version of a stored file. Throws InputError for another format, or a version above `newest`.
int check_format(const Json& json, std::string_view format, int newest);

}  // namespace plyground
