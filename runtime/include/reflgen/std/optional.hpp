#pragma once

#include <reflgen/detail/access.hpp>
#include <reflgen/detail/shape.hpp>
#include <reflgen/detail/trait_templates.hpp>

#include <optional>

namespace reflgen {

template <class T> struct OptionalTraits<std::optional<T>> {
    using Element = T;
    using StandardOptional = std::optional<T>;

    static T* get(std::optional<T>& optional) {
        return optional ? __builtin_addressof(*optional) : nullptr;
    }

    static T& emplace(std::optional<T>& optional) {
        return detail::emplace_default<T>(
            [&](auto... made) -> T& { return optional.emplace(made...); });
    }

    static void reset(std::optional<T>& optional) { optional.reset(); }
};

template <detail::Common T> inline constexpr bool detail::is_prebuilt<std::optional<T>> = true;

} // namespace reflgen
