// RFC 6902, on Values.
#pragma once

#include <reflgen/result.hpp>
#include <reflgen/value.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace reflgen::detail {

/// A JSON Pointer's keys.
using Keys = std::vector<std::string>;

/// The one that this member of an operation holds.
Result<Keys> pointer_in(const Value& operation, std::string_view member);
void append_to_pointer(std::string& pointer, std::string_view key);

/// An index from 0 to `last`.
std::optional<std::size_t> index_in(const std::string& key, std::size_t last);

/// `value` may be null.
Value make_operation(std::string_view name, const std::string& path, const Value* value);

/// Where two arrays end, once the ending that they share is left out. Elements are added or removed
/// there, which makes one insertion or removal one change.
struct DifferingEnds {
    std::size_t from;
    std::size_t to;
};

/// `is_same` takes an index into each.
template <class IsSame>
DifferingEnds differing_ends(std::size_t from_size, std::size_t to_size, IsSame is_same) {
    DifferingEnds ends{from_size, to_size};
    while (from_size != to_size && std::min(ends.from, ends.to) > 0 &&
           is_same(ends.from - 1, ends.to - 1)) {
        ends = {ends.from - 1, ends.to - 1};
    }
    return ends;
}

inline DifferingEnds differing_ends(const Value::Array& from, const Value::Array& to) {
    return differing_ends(from.size(), to.size(), [&](std::size_t one, std::size_t other) {
        return from[one] == to[other];
    });
}

enum class ListChange : std::uint8_t { Compare, Remove, Add };

/// change(ListChange, index), in the order of a patch's operations, until it returns false.
template <class Change> bool for_each_change(DifferingEnds ends, Change change) {
    const std::size_t shared = std::min(ends.from, ends.to);
    bool goes_on = true;
    for (std::size_t index = 0; goes_on && index < shared; ++index) {
        goes_on = change(ListChange::Compare, index);
    }
    for (std::size_t index = ends.from; goes_on && index-- > shared;) {
        goes_on = change(ListChange::Remove, index);
    }
    for (std::size_t index = shared; goes_on && index < ends.to; ++index) {
        goes_on = change(ListChange::Add, index);
    }
    return goes_on;
}

/// Adds the operations that turn one value into the other. Both lie at `path`.
void diff_values(const std::string& path, const Value& from, const Value& to,
                 Value::Array& operations);

/// After an error, the document is partly patched. A patch cannot nest it past max_depth, nor
/// multiply its size by copying.
Result<void> patch_value(Value& document, const Value& operations, std::size_t max_depth);

} // namespace reflgen::detail
