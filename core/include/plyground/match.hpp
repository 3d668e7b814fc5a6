#pragma once

// Public: running a match and reading its results.

#include "core/arena/match.hpp"  // IWYU pragma: export
