// Typed values as trees, with no text in between. A tree has the shape of the value's JSON.
#pragma once

#include <reflgen/detail/config.hpp>
#include <reflgen/options.hpp>
#include <reflgen/ref.hpp>
#include <reflgen/result.hpp>
#include <reflgen/value.hpp>

namespace reflgen {

REFLGEN_DETAIL_API Result<Value> to_value(Ref value, const WriteOptions& options = {});

/// Absent fields keep their values. After an error, the value is valid but partly read.
REFLGEN_DETAIL_API Result<void> from_value_into(const Value& tree, Ref value,
                                                const ReadOptions& options = {});

template <class T> Result<Value> to_value(const T& value, const WriteOptions& options = {}) {
    return to_value(Ref{value}, options);
}

template <class T>
Result<void> from_value_into(const Value& tree, T& value, const ReadOptions& options = {}) {
    return from_value_into(tree, Ref{value}, options);
}

template <class T> Result<T> from_value(const Value& tree, const ReadOptions& options = {}) {
    return detail::fill_new<T>([&](Ref value) { return from_value_into(tree, value, options); });
}

} // namespace reflgen
