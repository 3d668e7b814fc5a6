#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace plyground {

/// A bitboard, mask or hash. It is shown, and sent in JSON, as a hexadecimal string: 64 bits don't fit a JSON number.
struct Bits {
    std::uint64_t bits = 0;
    int width = 64;
    friend bool operator==(Bits, Bits) = default;
};

/// One node of the tree in which a game describes a state. The State panel shows the tree, bots get it as JSON, and
/// breakpoints name its nodes by dotted paths: `talon.count`, `hands.0.cards`.
struct Field {
    enum class Kind : std::uint8_t { kValue, kGroup, kList };
    /// The empty alternative is JSON's null: no such thing, or not known to this viewer.
    using Value = std::variant<std::monostate, bool, std::int64_t, double, std::string, Bits>;

    /// In snake_case. The items of a list have none.
    std::string name;
    Kind kind = Kind::kValue;
    Value value;
    std::vector<Field> children;
    /// The squares, holes or cards (`d4`, `As`) that the board lights while this field is hovered.
    std::vector<std::string> spots;

    static Field of(std::string name, Value value) { return {std::move(name), Kind::kValue, std::move(value)}; }
    template <std::integral Number>
    static Field of(std::string name, Number number) {
        if constexpr (std::same_as<Number, bool>) return of(std::move(name), Value(number));
        return of(std::move(name), Value(static_cast<std::int64_t>(number)));
    }
    static Field null(std::string name) { return {std::move(name)}; }
    static Field group(std::string name, std::vector<Field> children = {});
    static Field list(std::string name, std::vector<Field> items = {});
    /// A list of squares or cards, which lights them.
    static Field spot_list(std::string name, std::vector<std::string> spots);

    [[nodiscard]] Field lighting(std::vector<std::string> lit) &&;
    Field& add(Field child);

    /// The descendant at a dotted path, or null.
    [[nodiscard]] const Field* find(std::string_view path) const;

    /// True for a value, and for a list of values: what fits on one line.
    [[nodiscard]] bool is_leaf() const;

    /// The value on one line, for people.
    [[nodiscard]] std::string text() const;

    friend bool operator==(const Field&, const Field&) = default;
};

struct FieldChange {
    std::string path;
    /// Empty where the field is new, or gone.
    std::string before;
    std::string after;
};

/// The leaves that differ between two trees.
[[nodiscard]] std::vector<FieldChange> changes_between(const Field& before, const Field& after);

/// The path of every leaf.
[[nodiscard]] std::vector<std::string> leaf_paths(const Field& root);

}  // namespace plyground
