// Deep comparing and copying. Both go by the reflected fields, Transient ones too.
#pragma once

#include <reflgen/context.hpp>
#include <reflgen/detail/config.hpp>
#include <reflgen/object.hpp>
#include <reflgen/ref.hpp>
#include <reflgen/result.hpp>

namespace reflgen {

namespace detail {
REFLGEN_DETAIL_API Result<void> copy_into(Ref fresh, Ref value, const Context& context);
}

/// Pointers are equal if their objects are. NaN equals NaN. Values of different types, and objects
/// of a type that is not reflected, are never equal.
REFLGEN_DETAIL_API bool equal(Ref left, Ref right);

template <class T> bool equal(const T& left, const T& right) {
    return equal(Ref{left}, Ref{right});
}

/// Sharing, cycles and links survive among the copies. A weak pointer to anything else is empty,
/// and a link to anything else stays as it is. Hooks run as for a save and a load, and members that
/// are not reflected get their defaults.
REFLGEN_DETAIL_API Result<Object> clone(Ref value, const Context& context = {});

template <class T> Result<T> clone(const T& value, const Context& context = {}) {
    return detail::fill_new<T>(
        [&](Ref copy) { return detail::copy_into(copy, Ref{value}, context); });
}

/// As clone, but into a value of the same type, and shared and weak pointers get the same objects.
/// Neither value may lie within the other. After an error, `to` is partly written.
REFLGEN_DETAIL_API Result<void> assign(Ref to, Ref from, const Context& context = {});

/// A clone whose shared and weak pointers have the original's objects.
REFLGEN_DETAIL_API Result<Object> shallow_clone(Ref value, const Context& context = {});

} // namespace reflgen
