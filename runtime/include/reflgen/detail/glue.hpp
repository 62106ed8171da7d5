// Glue turns traits into tables of plain functions. This is what all kinds of it share.
#pragma once

#include <reflgen/context.hpp>
#include <reflgen/detail/access.hpp>
#include <reflgen/detail/shape.hpp>
#include <reflgen/detail/table.hpp>
#include <reflgen/result.hpp>

#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

namespace reflgen::detail {

template <class T> REFLGEN_DETAIL_LOCAL TypeTable& table_of();

/// Has `details`, the table of this shape for T.
template <class T, Shape Which> struct Glue;

template <class T> T& view_as(void* object) { return *static_cast<T*>(object); }
template <class T> const T& view_as(const void* object) { return *static_cast<const T*>(object); }

/// Views keep track of const themselves, so tables deal in plain addresses.
template <class T> void* address_of(const T& object) {
    return const_cast<T*>(__builtin_addressof(object));
}

/// Calls a user's function, which may leave out the Context and need not return a Result.
template <class Call> Result<void> call_with_context(const Context& context, Call call) {
    if constexpr (!std::is_invocable_v<Call, const Context&>) {
        return call_with_context(context, [&](const Context&) { return call(); });
    } else if constexpr (std::is_void_v<std::invoke_result_t<Call, const Context&>>) {
        call(context);
        return {};
    } else {
        return call(context);
    }
}

/// A Proxy's buffer holds no object, only bytes.
template <class T> T from_bytes(const void* bytes) {
    T value;
    std::char_traits<char>::copy(reinterpret_cast<char*>(&value), static_cast<const char*>(bytes),
                                 sizeof value);
    return value;
}

template <class T> void to_bytes(T value, void* bytes) {
    std::char_traits<char>::copy(static_cast<char*>(bytes), reinterpret_cast<const char*>(&value),
                                 sizeof value);
}

} // namespace reflgen::detail
