#pragma once

#include <reflgen/detail/access.hpp>
#include <reflgen/traits.hpp>

#include <cstddef>
#include <type_traits>
#include <vector>

namespace reflgen {

template <class T, class Allocator> struct SequenceTraits<std::vector<T, Allocator>> {
    using Vector = std::vector<T, Allocator>;
    using Element = T;

    static std::size_t size(const Vector& vector) { return vector.size(); }
    static T* data(Vector& vector) { return vector.data(); }

    static T& append(Vector& vector) {
        if constexpr (std::is_default_constructible_v<T>) {
            return vector.emplace_back();
        } else {
            return vector.emplace_back(detail::DefaultValue<T>{});
        }
    }

    // Not vector::resize, which would compile a second way to grow for each element type.
    static void resize(Vector& vector, std::size_t size) {
        while (vector.size() > size) {
            vector.pop_back();
        }
        while (vector.size() < size) {
            append(vector);
        }
    }
};

} // namespace reflgen
