#pragma once

#include <reflgen/detail/standard_sequence.hpp>

#include <cstddef>
#include <vector>

namespace reflgen {

template <class T, class Allocator>
struct SequenceTraits<std::vector<T, Allocator>>
    : detail::StandardSequence<std::vector<T, Allocator>> {
    static T* data(std::vector<T, Allocator>& vector) { return vector.data(); }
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
