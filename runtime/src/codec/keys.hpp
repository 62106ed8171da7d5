// The keys that are ours, in JSON and in any Value.
#pragma once

#include <reflgen/value.hpp>

#include <algorithm>
#include <string>
#include <string_view>

namespace reflgen::detail {

inline constexpr std::string_view type_key = "$typeName";
inline constexpr std::string_view content_key = "$context";
inline constexpr std::string_view id_key = "$id";
inline constexpr std::string_view reference_key = "$ref";
/// In a shared object's wrapper: an array of more such, which lay too deep to be written in place.
inline constexpr std::string_view objects_key = "$objects";
/// Beside the "$ref" that stands where such an object would have been written.
inline constexpr std::string_view owner_key = "$owner";
/// Among the keys of an object that a link leads to. The link is {"$link": that number}.
inline constexpr std::string_view link_id_key = "$linkId";
inline constexpr std::string_view link_key = "$link";
inline constexpr std::string_view schema_key = "$schema";

/// How deep a document's tree may be, since a wrapper with an id is no level of the value.
constexpr std::size_t tree_depth_for(std::size_t max_depth) {
    return 2 * std::min(max_depth, std::size_t{1} << 30U) + 2;
}

/// Whether only the object that stands for a pointer or a variant has this key.
inline bool is_wrapper_key(std::string_view key) {
    return key == type_key || key == content_key || key == id_key || key == reference_key;
}

/// Other programs use "$id" and "$ref" for text. Ours hold numbers.
inline bool is_wrapper_member(std::string_view key, bool holds_number) {
    return is_wrapper_key(key) && (holds_number || key == type_key || key == content_key);
}

inline bool is_link_key(std::string_view key) { return key == link_key || key == link_id_key; }

inline bool is_number_value(const Value& value) { return value.kind() == Value::Kind::Number; }

inline bool is_allowed_in_wrapper(std::string_view key) {
    return is_wrapper_key(key) || key == objects_key || key == owner_key || key == schema_key;
}

inline bool is_owning_reference(const Value& value) {
    const Value* mark = value.find(owner_key);
    return mark != nullptr && mark->as_bool() == true && value.as_object()->size() == 2;
}

/// Null unless the value is an object whose "$typeName" is a string.
inline const std::string* type_name_in(const Value& wrapper) {
    const Value* name = wrapper.find(type_key);
    return name != nullptr ? name->as_string() : nullptr;
}

/// A map's key gets a second '$' if a reader would take it for ours. A "$schema" with a string is
/// for editors, except in a map of Values.
inline std::string escaped_map_key(std::string key, bool may_hold_number, bool may_be_for_editors) {
    const bool is_ours = key.starts_with("$$") || is_wrapper_member(key, may_hold_number) ||
                         key == objects_key || key == owner_key ||
                         (is_link_key(key) && may_hold_number) ||
                         (key == schema_key && may_be_for_editors);
    return is_ours ? '$' + key : std::move(key);
}

inline std::string_view unescaped_map_key(std::string_view key) {
    return key.substr(key.starts_with("$$") ? 1 : 0);
}

} // namespace reflgen::detail
