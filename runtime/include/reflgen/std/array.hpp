#pragma once

#include <reflgen/detail/trait_templates.hpp>

#include <array>
#include <cstddef>
#include <string_view>

namespace reflgen {

template <class T, std::size_t Size> struct SequenceTraits<std::array<T, Size>> {
    using Element = T;
    static constexpr std::size_t fixed_size = Size;
    static constexpr bool is_standard_array = true;

    static T* data(std::array<T, Size>& array) { return array.data(); }
};

template <class T, std::size_t Size> struct SequenceTraits<T[Size]> {
    using Element = T;
    static constexpr std::size_t fixed_size = Size;
    static constexpr bool is_standard_array = true;

    static T* data(T (&array)[Size]) { return array; }
};

template <std::size_t Size> struct StringTraits<char[Size]> {
    /// The last byte is for the NUL.
    static constexpr std::size_t max_size = Size - 1;

    static std::string_view view(const char (&array)[Size]) {
        const std::string_view whole(array, Size);
        return whole.substr(0, whole.find('\0'));
    }

    static void assign(char (&array)[Size], std::string_view text) {
        for (std::size_t index = 0; index < Size; ++index) {
            array[index] = index < text.size() ? text[index] : '\0';
        }
    }
};

} // namespace reflgen
