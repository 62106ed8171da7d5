// Overrides are shaped as the value's JSON, with three keys of their own. docs/merging.md has the
// format.
#pragma once

#include "edit/node.hpp"

namespace reflgen::detail::edit {

/// Holds a whole value, where an object or a list of them would mean changes to one.
inline constexpr std::string_view set_key = "$set";
inline constexpr std::string_view remove_key = "$remove";
/// In a list: the identity of the element before, or null.
inline constexpr std::string_view after_key = "$after";

/// Whether it is one of those, with any number of '$' before it.
inline bool is_like_a_mark(std::string_view key) {
    const std::size_t word = key.find_first_not_of('$');
    const std::string_view mark =
        word > 0 && word != std::string_view::npos ? key.substr(word - 1) : "";
    return mark == set_key || mark == remove_key || mark == after_key;
}

inline std::string escaped_key(std::string_view key) {
    return (is_like_a_mark(key) ? "$" : "") + std::string(key);
}

inline std::string_view unescaped_key(std::string_view key) {
    return key.substr(is_like_a_mark(key) ? 1 : 0);
}

/// Whether an override changes the parts of its target, unless it has one of the marks.
inline bool has_changes(std::string_view json) { return is_object(json) || json.starts_with("[{"); }

/// Whether the base's objects need their ids, for these overrides to lead to.
bool expects_links(const Value& overrides);

struct Applied {
    std::string json;
    /// The overrides whose targets are gone, or nothing.
    std::string orphans;
    /// One for each of those.
    std::vector<Error> warnings;
};

Result<Applied> apply_to_json(std::string_view base, const Value& overrides, const TypeInfo& type,
                              const Context& context);

} // namespace reflgen::detail::edit
