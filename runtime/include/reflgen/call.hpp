// Calling methods by name.
#pragma once

#include <reflgen/object.hpp>
#include <reflgen/ref.hpp>
#include <reflgen/type.hpp>

#include <array>
#include <string>
#include <type_traits>

namespace reflgen {
namespace detail {

/// Loose text becomes a string, which lives until the call has returned.
template <class T> decltype(auto) with_own_type(T&& argument) {
    if constexpr (LooseText<T>) {
        return std::string(std::string_view(argument));
    } else {
        return std::forward<T>(argument);
    }
}

/// A pointer stands for what it points at. A null one is a view with no data.
template <class T> Ref view_of_argument(T&& argument) {
    using Plain = std::remove_cvref_t<T>;
    if constexpr (std::is_same_v<Plain, Ref>) {
        return argument;
    } else if constexpr (std::is_null_pointer_v<Plain>) {
        return {static_cast<void*>(nullptr), type_of<bool>()};
    } else if constexpr (std::is_pointer_v<Plain>) {
        return {argument,
                resolve(table_of_any<std::remove_const_t<std::remove_pointer_t<Plain>>>())};
    } else {
        return {__builtin_addressof(argument), resolve(table_of_any<Plain>())};
    }
}

template <class... Arguments> auto views_of_arguments(Arguments&&... arguments) {
    return std::array<Ref, sizeof...(Arguments)>{view_of_argument(arguments)...};
}

} // namespace detail

template <class... Arguments>
Result<Object> Ref::call(std::string_view name, Arguments&&... arguments) const {
    return invoke(name, detail::views_of_arguments(detail::with_own_type(arguments)...));
}

template <class... Arguments>
Result<Object> Type::call(std::string_view name, Arguments&&... arguments) const {
    return invoke(name, detail::views_of_arguments(detail::with_own_type(arguments)...));
}

} // namespace reflgen
