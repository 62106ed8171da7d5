#pragma once

#include <cstddef>

namespace reflgen::detail {

/// A view of a constant array. To make a std::span from each is slow to compile.
template <class T> class Slice {
public:
    constexpr Slice() = default;
    constexpr Slice(const T* first, std::size_t size) : m_first(first), m_size(size) {}
    template <std::size_t Size> constexpr Slice(const T (&array)[Size]) : Slice(array, Size) {}

    [[nodiscard]] constexpr const T* begin() const { return m_first; }
    [[nodiscard]] constexpr const T* end() const { return m_first + m_size; }
    [[nodiscard]] constexpr std::size_t size() const { return m_size; }
    [[nodiscard]] constexpr bool empty() const { return m_size == 0; }
    constexpr const T& operator[](std::size_t index) const { return m_first[index]; }

private:
    const T* m_first = nullptr;
    std::size_t m_size = 0;
};

} // namespace reflgen::detail
