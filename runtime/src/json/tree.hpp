// Reads a Value into a typed value, in the middle of a read of either format.
#pragma once

#include "document/problems.hpp"
#include "document/shared_objects.hpp"
#include "reflect/type_info.hpp"

#include <reflgen/options.hpp>
#include <reflgen/value.hpp>

namespace reflgen::detail::json {

/// The read that a tree came from.
struct OuterRead {
    const ReadOptions& options;
    std::size_t depth_left;
    SharedObjects& objects;
    Problems& problems;
    /// Where the tree's problems are reported.
    Place place;
};

/// Migrates the tree and reads its JSON, so that one reader knows what a tree means. Returns false
/// after an error.
bool read_tree(Value tree, const TypeInfo& type, void* value, const OuterRead& outer);

} // namespace reflgen::detail::json
