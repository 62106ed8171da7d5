#pragma once

#include <reflgen/detail/shape.hpp>
#include <reflgen/detail/standard_sequence.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace reflgen {
namespace detail {

/// To make and destroy a default one has no effect that a program could see.
template <class T>
concept ConstantByDefault =
    std::is_trivially_copyable_v<T> && std::is_default_constructible_v<T> &&
    requires { typename std::bool_constant<(static_cast<void>(T{}), true)>; };

} // namespace detail

template <class T, class Allocator>
struct SequenceTraits<std::vector<T, Allocator>>
    : detail::StandardSequence<std::vector<T, Allocator>> {
    using StandardVector = std::vector<T>;
    static constexpr bool has_constant_elements = detail::ConstantByDefault<T>;

    static T* data(std::vector<T, Allocator>& vector) { return vector.data(); }

    // Each way to grow is slow to compile, so both of these use the same one.
    REFLGEN_DETAIL_NOINLINE static void resize(std::vector<T, Allocator>& vector,
                                               std::size_t size) {
        if constexpr (std::is_default_constructible_v<T>) {
            vector.resize(size);
        } else {
            detail::StandardSequence<std::vector<T, Allocator>>::resize(vector, size);
        }
    }

    static T& append(std::vector<T, Allocator>& vector) {
        resize(vector, vector.size() + 1);
        return vector.back();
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

template <class T>
inline constexpr bool detail::is_prebuilt<std::vector<T>> =
    detail::Common<T> || detail::OneOf<T, std::byte, std::uint8_t, std::uint16_t, std::uint32_t,
                                       std::int64_t, std::uint64_t>;

} // namespace reflgen
