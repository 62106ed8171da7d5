// Traits for glm's vectors, quaternions and matrices. Include it where you would include glm.
#pragma once

#include <reflgen/traits.hpp>

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <array>
#include <cstddef>
#include <string_view>
#include <tuple>
#include <type_traits>

namespace reflgen {
namespace detail {

/// As in glm's own names: vec3, dvec3, ivec3, u8vec3.
template <class T> constexpr std::string_view glm_prefix() {
    constexpr std::array<std::string_view, 8> sized{"i8", "i16", "i", "i64",
                                                    "u8", "u16", "u", "u64"};
    if constexpr (std::is_floating_point_v<T>) {
        return std::is_same_v<T, float> ? "" : "d";
    } else if constexpr (std::is_same_v<T, bool>) {
        return "b";
    } else {
        return sized.at(static_cast<std::size_t>(integer_shape<T>()) -
                        static_cast<std::size_t>(Shape::Int8));
    }
}

template <class T, char... Stem>
inline constexpr auto glm_name = [] {
    std::array<char, 8> name{};
    std::size_t size = glm_prefix<T>().copy(name.data(), name.size());
    ((name.at(size++) = Stem), ...);
    return name;
}();

template <class Vector> constexpr auto glm_fields() {
    const std::tuple x{field("x", &Vector::x)};
    if constexpr (Vector::length() == 1) {
        return x;
    } else if constexpr (const auto xy = std::tuple_cat(x, std::tuple{field("y", &Vector::y)});
                         Vector::length() == 2) {
        return xy;
    } else if constexpr (const auto xyz = std::tuple_cat(xy, std::tuple{field("z", &Vector::z)});
                         Vector::length() == 3) {
        return xyz;
    } else {
        return std::tuple_cat(xyz, std::tuple{field("w", &Vector::w)});
    }
}

} // namespace detail

template <glm::length_t Length, class T, glm::qualifier Precision>
struct StructTraits<glm::vec<Length, T, Precision>> {
    static constexpr std::string_view name =
        detail::glm_name<T, 'v', 'e', 'c', static_cast<char>('0' + Length)>.data();
    static constexpr auto fields = detail::glm_fields<glm::vec<Length, T, Precision>>();
};

template <class T, glm::qualifier Precision> struct StructTraits<glm::qua<T, Precision>> {
    static constexpr std::string_view name = detail::glm_name<T, 'q', 'u', 'a', 't'>.data();
    static constexpr auto fields = detail::glm_fields<glm::qua<T, Precision>>();
};

/// An array of its columns.
template <glm::length_t Columns, glm::length_t Rows, class T, glm::qualifier Precision>
struct SequenceTraits<glm::mat<Columns, Rows, T, Precision>> {
    using Element = glm::vec<Rows, T, Precision>;
    static constexpr std::size_t fixed_size = Columns;

    static Element* data(glm::mat<Columns, Rows, T, Precision>& matrix) { return &matrix[0]; }
};

} // namespace reflgen
