// RFC 6902, on Values.
#pragma once

#include <reflgen/result.hpp>
#include <reflgen/value.hpp>

#include <cstddef>

namespace reflgen::detail {

/// Where two arrays end, once the ending that they share is left out. Elements are added or removed
/// there, which makes one insertion or removal one change.
struct DifferingEnds {
    std::size_t from;
    std::size_t to;
};
DifferingEnds differing_ends(const Value::Array& from, const Value::Array& to);

/// The operations that turn one value into the other.
Value::Array diff_values(const Value& from, const Value& to);

/// After an error, the document is partly patched. A patch cannot nest it past max_depth, nor
/// multiply its size by copying.
Result<void> patch_value(Value& document, const Value& operations, std::size_t max_depth);

} // namespace reflgen::detail
