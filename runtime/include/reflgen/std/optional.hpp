#pragma once

#include <reflgen/detail/access.hpp>
#include <reflgen/traits.hpp>

#include <optional>
#include <type_traits>

namespace reflgen {

template <class T> struct OptionalTraits<std::optional<T>> {
    using Element = T;

    static T* get(std::optional<T>& optional) {
        return optional ? __builtin_addressof(*optional) : nullptr;
    }

    static T& emplace(std::optional<T>& optional) {
        if constexpr (std::is_default_constructible_v<T>) {
            return optional.emplace();
        } else {
            return optional.emplace(detail::DefaultValue<T>{});
        }
    }

    static void reset(std::optional<T>& optional) { optional.reset(); }
};

} // namespace reflgen
