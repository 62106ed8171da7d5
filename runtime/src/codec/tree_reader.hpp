// Reads a Value into a typed value.
#pragma once

#include "codec/read_state.hpp"

#include <reflgen/ref.hpp>
#include <reflgen/value.hpp>

#include <functional>
#include <map>

namespace reflgen::detail {

/// For a part of another read's document, whose ids it shares. Its problems are reported there, at
/// `place`. Returns false after an error.
bool read_part(Value tree, const TypeInfo& type, void* value, ReadState& outer,
               SharedObjects& objects, const Place& place);

/// The same for a shared object's wrapper.
bool read_wrapped_part(Value wrapper, const Shared& object, ReadState& outer,
                       SharedObjects& objects);

struct TreeOptions {
    /// Where a node of the tree was written. Keys and values are numbered in the order of the text,
    /// and are asked for in that order.
    std::function<Position(std::size_t number)> locate{};
    /// Whether each Extra is emptied first.
    bool replaces_extra = false;
};

Result<void> decode_tree(const Value& tree, Ref value, const ReadOptions& options,
                         const TreeOptions& tree_options = {});

/// The objects in the tree that have an "$id".
std::map<std::uint64_t, const Value*> wrappers_in(const Value& tree);

/// Takes one of those, or null.
std::optional<SharedObjects::Definition> definition_in(const Value* wrapper);

} // namespace reflgen::detail
