#pragma once

// Public: the rules of checkers as plain values. docs/typed-rules.md lists the names that are promised.

#include "core/adaptor/typed_view.hpp"    // IWYU pragma: export
#include "core/games/checkers/rules.hpp"  // IWYU pragma: export
