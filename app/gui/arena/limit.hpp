#pragma once

#include <cstdint>
#include <span>

#include "app/gui/style/choice.hpp"
#include "core/game/budget.hpp"
#include "core/game/json.hpp"

namespace plyground::gui {

/// What a search may spend on one move, as a person sets it.
struct Limit {
    enum class Unit : std::uint8_t { kDefault, kMilliseconds, kNodes };

    Unit unit = Unit::kDefault;
    std::uint64_t amount = 100;

    /// A budget with this time or these nodes; with neither for the default.
    [[nodiscard]] Budget budget() const;

    [[nodiscard]] Json to_json() const;
    /// Throws InputError.
    [[nodiscard]] static Limit from_json(const Json& json);
};

/// A list of units and a field for the amount, which fill the line. Their IDs are `NAME unit` and `NAME`.
void edit_limit(const char* name, Limit& limit, const char* default_caption);

/// A drop-down list with a caption for each value of an enumeration, in order. Says whether one was picked.
template <class Enum>
bool edit_enum(const char* label, Enum& value, std::span<const char* const> captions) {
    int index = static_cast<int>(value);
    const bool picked = choose_index(label, index, captions);
    value = static_cast<Enum>(index);
    return picked;
}

/// A field for a whole number, which keeps it within bounds.
void edit_count(const char* name, std::uint64_t& count, std::uint64_t least, std::uint64_t most);

}  // namespace plyground::gui
