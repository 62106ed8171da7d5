// Finds a type's table: the runtime's own, one made here from its traits, or a generated one.
#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/detail/access.hpp>
#include <reflgen/detail/glue_containers.hpp>
#include <reflgen/detail/glue_holders.hpp>
#include <reflgen/detail/shape.hpp>
#include <reflgen/detail/signature.hpp>
#include <reflgen/detail/table.hpp>

#include <type_traits>

namespace reflgen::detail {

template <class T> constexpr TypeTable make_table(Shape shape, const void* details) {
    TypeTable table{shape, signature<T>(), sizeof(T),  alignof(T), nullptr, Access::can_create<T>(),
                    false, details,        &this_image};
    if constexpr (!Access::can_create<T>()) {
        table.is_supplied = Access::is_supplied<T>();
    }
    if constexpr (Access::can_dispose<T>()) {
        table.manage = &Access::manage<T>;
    }
    return table;
}

template <class T, Shape Which>
REFLGEN_DETAIL_LOCAL inline constinit TypeTable table_from_traits =
    // NOLINTNEXTLINE(modernize-avoid-c-style-cast): it takes the value of Which for one.
    make_table<T>(Which, &Glue<T, Which>::details);

template <class T> REFLGEN_DETAIL_LOCAL TypeTable& table_of() {
    if constexpr (builtin_shape<T>() != Shape::Opaque) {
        return builtin_table(builtin_shape<T>());
    } else if constexpr (has_prebuilt_table<T>()) {
        return prebuilt_table<T>();
    } else if constexpr (traits_shape<T>() != Shape::Opaque) {
        return table_from_traits<T, traits_shape<T>()>;
    } else if constexpr (Linking<T>) {
        return table_from_traits<T, Shape::Link>;
    } else {
        static_assert(std::is_class_v<T> || std::is_enum_v<T>,
                      "reflgen does not support this type: see docs/json.md for those it does");
        return table_of_type_in_header_listed_for_reflgen(Tag<T>{});
    }
}

/// The registered table with the same signature, or else `unreflected` itself.
REFLGEN_DETAIL_API TypeTable& find_table_or(TypeTable& unreflected);

template <class T>
REFLGEN_DETAIL_LOCAL inline constinit TypeTable opaque_table =
    make_table<T>(Shape::Opaque, nullptr);

/// Like table_of, but a class that may have no annotation still links.
template <class T> TypeTable& table_of_any() {
    constexpr bool has_body = requires { reflgen_body(Body<T>{}); };
    if constexpr (has_body || builtin_shape<T>() != Shape::Opaque ||
                  traits_shape<T>() != Shape::Opaque) {
        return table_of<T>();
    } else {
        return find_table_or(opaque_table<T>);
    }
}

} // namespace reflgen::detail
