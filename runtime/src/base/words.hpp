// Looks at eight bytes of text at a time.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace reflgen::detail {

template <class Word> Word load_word(const char* bytes) {
    Word word;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

// A member of a packed struct is not aligned, so the runtime reaches every number by its bytes.

template <class Number> Number load_value(const void* value) {
    return load_word<Number>(static_cast<const char*>(value));
}

template <class Number> void store_value(void* value, Number number) {
    std::memcpy(value, &number, sizeof number);
}

inline constexpr std::size_t word_size = sizeof(std::uint64_t);

/// With the first byte in the lowest bits, on every machine.
inline std::uint64_t load_text_word(const char* text) {
    auto bytes = load_word<std::array<char, word_size>>(text);
    if constexpr (std::endian::native == std::endian::big) {
        std::ranges::reverse(bytes);
    }
    return std::bit_cast<std::uint64_t>(bytes);
}

constexpr std::uint64_t each_byte(unsigned char byte) { return byte * 0x0101010101010101U; }

// A mark is a byte's high bit. These mark every byte that is not ASCII too. After the first mark
// come false ones, as a borrow or a carry runs on.

inline std::uint64_t mark_below(std::uint64_t word, unsigned char bound) {
    return ((word - each_byte(bound)) | word) & each_byte(0x80);
}

inline std::uint64_t mark_above(std::uint64_t word, unsigned char bound) {
    return ((word + each_byte(0x7F) - each_byte(bound)) | word) & each_byte(0x80);
}

/// This one marks no other byte before the first that is equal.
inline std::uint64_t mark_equal(std::uint64_t word, unsigned char byte) {
    const std::uint64_t differences = word ^ each_byte(byte);
    return (differences - each_byte(1)) & ~differences & each_byte(0x80);
}

/// A 1 in each byte that is equal, and no false ones.
inline std::uint64_t ones_where_equal(std::uint64_t word, unsigned char byte) {
    const std::uint64_t differences = word ^ each_byte(byte);
    return (~(((differences & each_byte(0x7F)) + each_byte(0x7F)) | differences) >> 7U) &
           each_byte(1);
}

/// Of such ones, in each byte: how many there are up to it. The last byte has their number.
inline std::uint64_t running_counts(std::uint64_t ones) { return ones * each_byte(1); }

/// The number of bytes before the first mark: all eight if there is none.
inline std::size_t first_marked(std::uint64_t marks) {
    return static_cast<std::size_t>(std::countr_zero(marks)) / 8;
}

} // namespace reflgen::detail
