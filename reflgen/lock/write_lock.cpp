#include "lock/lock.hpp"
#include "lock/schema_traits.hpp"

#include <reflgen/json.hpp>
#include <reflgen/to_value.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace reflgen::lock {
namespace {

/// The root, "types", a type, and its "fields".
constexpr std::size_t levels_on_lines = 4;

bool is_default(const Value& value) {
    return value == Value(false) || value == Value(0) || value == Value("") ||
           value == Value(Value::Array{}) || value == Value(Value::Members{});
}

void drop_defaults(Value& object) {
    std::erase_if(*object.as_object(), [](const Value::Member& member) {
        return member.key != "value" && is_default(member.value);
    });
}

Value type_to_value(const std::string& key, const model::StoredType& type) {
    Value value = *to_value(type);
    for (const char* members : {"fields", "enumerators"}) {
        for (Value::Member& member : *value.find(members)->as_object()) {
            drop_defaults(member.value);
        }
    }
    drop_defaults(value);
    if (type.name == key) {
        value.erase("name");
    }
    return value;
}

std::string layout(const Value& value, std::size_t level) {
    std::vector<std::string> items;
    if (const Value::Array* elements = value.as_array()) {
        for (const Value& element : *elements) {
            items.push_back(layout(element, levels_on_lines));
        }
        return fmt::format("[{}]", fmt::join(items, ", "));
    }
    if (value.as_object() == nullptr) {
        return *json::write(value, {.replace_invalid_utf8 = true});
    }
    for (const Value::Member& member : *value.as_object()) {
        items.push_back(layout(member.key, level) + ": " + layout(member.value, level + 1));
    }
    if (level >= levels_on_lines || items.empty()) {
        return fmt::format("{{{}}}", fmt::join(items, ", "));
    }
    const std::string line = '\n' + std::string(2 * level, ' ');
    return fmt::format("{{{0}  {1}{0}}}", line, fmt::join(items, ',' + line + "  "));
}

} // namespace

std::string lock_text(const model::Schema& schema) {
    Value::Members types;
    for (const auto& [key, type] : schema.types) {
        types.push_back({key, type_to_value(key, type)});
    }
    Value root;
    root.set(format_key, format);
    root.set("types", std::move(types));
    return layout(root, 0) + '\n';
}

} // namespace reflgen::lock
