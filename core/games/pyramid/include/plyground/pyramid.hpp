#pragma once

// Public: the rules of Pyramid as plain values. docs/typed-rules.md lists the names that are promised.

#include "core/adaptor/typed_view.hpp"   // IWYU pragma: export
#include "core/games/pyramid/rules.hpp"  // IWYU pragma: export
