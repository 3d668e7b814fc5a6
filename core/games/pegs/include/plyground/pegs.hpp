#pragma once

// Public: the rules of peg solitaire as plain values. docs/typed-rules.md lists the names that are promised.

#include "core/adaptor/typed_view.hpp"  // IWYU pragma: export
#include "core/games/pegs/rules.hpp"    // IWYU pragma: export
