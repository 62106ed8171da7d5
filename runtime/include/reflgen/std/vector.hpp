#pragma once

#include <reflgen/detail/standard_sequence.hpp>

#include <cstddef>
#include <type_traits>
#include <vector>

namespace reflgen {

template <class T, class Allocator>
struct SequenceTraits<std::vector<T, Allocator>>
    : detail::StandardSequence<std::vector<T, Allocator>> {
    static T* data(std::vector<T, Allocator>& vector) { return vector.data(); }

    static void resize(std::vector<T, Allocator>& vector, std::size_t size) {
        if constexpr (std::is_trivially_copyable_v<T> && std::is_default_constructible_v<T>) {
            vector.resize(size);
        } else {
            // Reserving at each small step would make growth quadratic.
            vector.reserve(vector.empty() ? size : 0);
            detail::StandardSequence<std::vector<T, Allocator>>::resize(vector, size);
        }
    }
};

template <class Allocator> struct SequenceTraits<std::vector<bool, Allocator>> {
    using Bits = std::vector<bool, Allocator>;
    using Element = bool;

    static std::size_t size(const Bits& bits) { return bits.size(); }
    static void resize(Bits& bits, std::size_t size) { bits.resize(size); }
    static bool get(const Bits& bits, std::size_t index) { return bits[index]; }
    static void set(Bits& bits, std::size_t index, bool value) { bits[index] = value; }
};

} // namespace reflgen
