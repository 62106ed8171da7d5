// Goes over values by their schema alone.
#pragma once

#include "binary/input.hpp"

#include <reflgen/value.hpp>

#include <optional>

namespace reflgen::detail::binary {

/// A value within another.
struct Child {
    const Node& type;
    /// Among fields, elements or alternatives. A map's keys and values take turns.
    std::size_t index = 0;
    /// Of a field, an unknown key or an alternative.
    std::string_view name{};
};

/// visit(const char* at, const Child&) for each member of an Extra, or of an object in a Value.
template <class Visit> const char* walk_members(Input& in, const char* at, Visit visit) {
    std::size_t count = 0;
    at = in.count(at, 2, count);
    for (std::size_t index = 0; at != nullptr && index < count; ++index) {
        std::string_view key;
        at = in.text(at, key);
        at = at != nullptr ? visit(at, Child{value_node(), index, key}) : nullptr;
    }
    return at;
}

template <class Visit>
const char* walk_fields(Input& in, const char* at, const Node& node, Visit& visit) {
    const char* mask = nullptr;
    at = in.fields(at, node, mask);
    for (std::size_t index = 0; at != nullptr && index < node.parts.size(); ++index) {
        if (Input::is_present(mask, index)) {
            at = visit(at, Child{*node.parts[index].type, index, node.parts[index].name});
        }
    }
    return at != nullptr && node.has_extra ? walk_members(in, at, visit) : at;
}

/// Passes the number of a map's entries.
inline const char* count_entries(Input& in, const char* at, const Node& node, std::size_t& count) {
    return in.count(at, in.extent_of(node.key()).least + in.extent_of(node.element()).least, count);
}

/// visit(const char* at, const Child&) returns the child's end. For the kinds that are a level:
/// classes, lists, arrays, tuples, maps and variants.
template <class Visit>
const char* walk_children(Input& in, const char* at, const Node& node, Visit visit) {
    if (!in.enter(at, node)) {
        return nullptr;
    }
    if (node.kind == NodeKind::Class) {
        return in.leave(walk_fields(in, at, node, visit));
    }
    if (node.kind == NodeKind::Variant) {
        std::uint64_t index = 0;
        at = in.choice(at, node.parts.size(), index);
        return in.leave(
            at != nullptr ? visit(at, Child{*node.parts[index].type, index, node.parts[index].name})
                          : nullptr);
    }
    const bool is_map = node.kind == NodeKind::Map || node.kind == NodeKind::Pairs;
    std::size_t count = 0;
    at = is_map ? count_entries(in, at, node, count) : in.elements(at, node, count);
    for (std::size_t index = 0; at != nullptr && index < (is_map ? 2 * count : count); ++index) {
        at = visit(at, Child{*node.parts[index % node.parts.size()].type, index});
    }
    return in.leave(at);
}

/// Returns the value's end.
const char* skip(Input& in, const char* at, const Node& node);

/// Makes the tree that the value's JSON would give.
const char* read_tree(Input& in, const char* at, const Node& node, Value& tree);
/// The same for a pointer. The node only gives errors their place.
const char* read_pointer_tree(Input& in, const char* at, const Node& node, Value& tree);

/// The name of an enum's value, as enum_text gives it. Empty after an error, too.
std::optional<std::string_view> enum_text_at(Input& in, const char* at, const Node& node,
                                             std::string& scratch);

/// The text of a map's key, given its tree.
std::string key_text(const Value& key);

} // namespace reflgen::detail::binary
