// What a .gen.hpp builds on.
#pragma once

#include <reflgen/detail/access.hpp>
#include <reflgen/detail/config.hpp>
#include <reflgen/static_field.hpp>

#include <array>
#include <tuple>

namespace reflgen {

/// The facts about T at compile time. Include the .gen.hpp of T's header to get them.
template <class T> struct Operator;

/// An element of Operator<Enum>::enumerators.
template <class Enum> struct StaticEnumerator {
    std::string_view name;
    Enum value;
};

namespace detail {

template <class Enum, class... Enumerators>
constexpr auto enumerator_array(const Enumerators&... enumerators) {
    return std::array<StaticEnumerator<Enum>, sizeof...(Enumerators)>{enumerators...};
}

} // namespace detail
} // namespace reflgen
