// What an instance of a prefab stores: only what differs. See docs/merging.md.
#pragma once

#include <reflgen/detail/config.hpp>
#include <reflgen/options.hpp>
#include <reflgen/ref.hpp>
#include <reflgen/result.hpp>
#include <reflgen/value.hpp>

namespace reflgen {

/// Null if nothing differs. Those of the `previous` overrides whose targets are gone from the base
/// are kept among them.
REFLGEN_DETAIL_API Result<Value> overrides(Ref base, Ref value, const Value& previous = {},
                                           const Context& context = {});

/// `result` is a default value of the base's type. An override whose target is gone is a warning.
REFLGEN_DETAIL_API Result<void> apply_overrides_into(Ref base, const Value& overrides, Ref result,
                                                     const ReadOptions& options = {});

template <class T>
Result<Value> overrides(const T& base, const T& value, const Value& previous = {},
                        const Context& context = {}) {
    return overrides(Ref{base}, Ref{value}, previous, context);
}

template <class T>
Result<T> apply_overrides(const T& base, const Value& overrides, const ReadOptions& options = {}) {
    return detail::fill_new<T>(
        [&](Ref result) { return apply_overrides_into(Ref{base}, overrides, result, options); });
}

} // namespace reflgen
