#pragma once

#include <string>

#include "core/record/record.hpp"

namespace plyground {

/// Whether it is a game of checkers.
[[nodiscard]] bool fits_pdn(const Record& record);

/// The game as PDN 3.0, with all of the record but its grades, seed and current move. Throws InputError for another
/// game, and for variations that nest too deep to be read back.
[[nodiscard]] std::string pdn_text(const Record& record);

/// The record's tags, and in checkers those that stand for its players and its declared ending.
[[nodiscard]] Tags listed_tags(const Record& record);

}  // namespace plyground
