// Writes a typed value as a Value.
#pragma once

#include "codec/write_state.hpp"

#include <reflgen/options.hpp>
#include <reflgen/ref.hpp>
#include <reflgen/result.hpp>
#include <reflgen/value.hpp>

namespace reflgen::detail {

struct TreeStyle {
    /// Whether unordered containers are sorted.
    bool sorts = false;
    /// Whether a string must be UTF-8.
    bool checks_text = false;
    /// Whether a field is left out if it is null, and would be so by default.
    bool omits_null = false;
};

Result<Value> write_tree(Ref value, const WriteOptions& options, TreeStyle style);
/// One attempt, for a caller that has a limit of its own.
Result<Value> write_tree(Ref value, const WriteOptions& options, TreeStyle style, Passes& passes);

} // namespace reflgen::detail
