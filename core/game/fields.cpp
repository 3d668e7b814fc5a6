#include "core/game/fields.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/game/text.hpp"

namespace plyground {
namespace {

struct ValueSpeller {
    std::string operator()(std::monostate /*unused*/) const { return "none"; }
    std::string operator()(bool flag) const { return flag ? "true" : "false"; }
    std::string operator()(std::int64_t number) const { return std::to_string(number); }
    std::string operator()(double number) const { return fmt::format("{:.6g}", number); }
    std::string operator()(const std::string& text) const { return text; }
    std::string operator()(Bits raw) const { return fmt::format("0x{:0{}x}", raw.bits, (raw.width + 3) / 4); }
};

std::string key_of(const Field& parent, std::size_t index) {
    return parent.kind == Field::Kind::kList ? std::to_string(index) : parent.children[index].name;
}

std::string path_below(const std::string& path, const std::string& key) {
    return path.empty() ? key : path + '.' + key;
}

void collect_changes(const Field* before, const Field* after, const std::string& path,
                     std::vector<FieldChange>& changes) {
    if ((before == nullptr || before->is_leaf()) && (after == nullptr || after->is_leaf())) {
        FieldChange change{path, before != nullptr ? before->text() : "", after != nullptr ? after->text() : ""};
        if (change.before != change.after) changes.push_back(std::move(change));
        return;
    }
    for (std::size_t index = 0; after != nullptr && index < after->children.size(); ++index) {
        const std::string key = key_of(*after, index);
        const Field* earlier = before != nullptr ? before->find(key) : nullptr;
        collect_changes(earlier, &after->children[index], path_below(path, key), changes);
    }
    for (std::size_t index = 0; before != nullptr && index < before->children.size(); ++index) {
        const std::string key = key_of(*before, index);
        if (after == nullptr || after->find(key) == nullptr) {
            collect_changes(&before->children[index], nullptr, path_below(path, key), changes);
        }
    }
}

void collect_leaf_paths(const Field& field, const std::string& path, std::vector<std::string>& paths) {
    if (field.is_leaf()) {
        paths.push_back(path);
        return;
    }
    for (std::size_t index = 0; index < field.children.size(); ++index) {
        collect_leaf_paths(field.children[index], path_below(path, key_of(field, index)), paths);
    }
}

}  // namespace

Field Field::group(std::string name, std::vector<Field> children) {
    return {std::move(name), Kind::kGroup, {}, std::move(children)};
}

Field Field::list(std::string name, std::vector<Field> items) {
    return {std::move(name), Kind::kList, {}, std::move(items)};
}

Field Field::spot_list(std::string name, std::vector<std::string> spots) {
    Field field = list(std::move(name));
    field.children.reserve(spots.size());
    for (const std::string& spot : spots) field.add(of("", spot));
    return std::move(field).lighting(std::move(spots));
}

Field Field::lighting(std::vector<std::string> lit) && {
    spots = std::move(lit);
    return std::move(*this);
}

Field& Field::add(Field child) {
    children.push_back(std::move(child));
    return *this;
}

const Field* Field::find(std::string_view path) const {
    const std::size_t dot = path.find('.');
    const std::string_view key = path.substr(0, dot);
    const Field* child = nullptr;
    if (kind == Kind::kList) {
        const std::int64_t index = parse_integer(key).value_or(-1);
        if (index >= 0 && index < std::ssize(children)) child = &children[index];
    } else if (const auto named = std::ranges::find(children, key, &Field::name); named != children.end()) {
        child = &*named;
    }
    return child != nullptr && dot != std::string_view::npos ? child->find(path.substr(dot + 1)) : child;
}

bool Field::is_leaf() const {
    const auto is_value = [](const Field& field) { return field.kind == Kind::kValue; };
    return kind != Kind::kGroup && std::ranges::all_of(children, is_value);
}

std::string Field::text() const {
    if (kind == Kind::kValue) return std::visit(ValueSpeller{}, value);
    std::vector<std::string> items;
    items.reserve(children.size());
    for (const Field& child : children)
        items.push_back(kind == Kind::kGroup ? child.name + '=' + child.text() : child.text());
    return kind == Kind::kGroup ? '{' + join(items, " ") + '}' : '[' + join(items, " ") + ']';
}

std::vector<FieldChange> changes_between(const Field& before, const Field& after) {
    std::vector<FieldChange> changes;
    collect_changes(&before, &after, "", changes);
    return changes;
}

std::vector<std::string> leaf_paths(const Field& root) {
    std::vector<std::string> paths;
    collect_leaf_paths(root, "", paths);
    return paths;
}

}  // namespace plyground
