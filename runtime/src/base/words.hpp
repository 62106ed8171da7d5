// Looks at eight bytes of text at a time.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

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

// Most runs of plain data are a few words, for which a call to memcpy or memcmp costs more than the
// work. Each is taken as its two ends, which may overlap.

template <std::size_t Width>
[[gnu::always_inline]] inline void copy_ends(char* to, const char* from, std::size_t size) {
    std::memcpy(to, from, Width);
    std::memcpy(to + size - Width, from + size - Width, Width);
}

[[gnu::always_inline]] inline void copy_run(char* to, const char* from, std::size_t size) {
    if (size - 4 <= 4) {
        copy_ends<4>(to, from, size);
    } else if (size - 8 <= 8) {
        copy_ends<8>(to, from, size);
    } else if (size - 16 <= 16) {
        copy_ends<16>(to, from, size);
    } else if (size > 32) {
        std::memcpy(to, from, size);
    } else if (size > 0) {
        copy_ends<1>(to, from, size);
        to[size / 2] = from[size / 2];
    }
}

template <class Word>
[[gnu::always_inline]] inline bool has_same_ends(const char* left, const char* right,
                                                 std::size_t size) {
    const std::size_t last = size - sizeof(Word);
    return ((load_word<Word>(left) ^ load_word<Word>(right)) |
            (load_word<Word>(left + last) ^ load_word<Word>(right + last))) == 0;
}

[[gnu::always_inline]] inline bool is_same_run(const char* left, const char* right,
                                               std::size_t size) {
    if (size - 4 <= 4) {
        return has_same_ends<std::uint32_t>(left, right, size);
    }
    if (size - 8 <= 8) {
        return has_same_ends<std::uint64_t>(left, right, size);
    }
    if (size > 16) {
        return std::memcmp(left, right, size) == 0;
    }
    return size == 0 ||
           (has_same_ends<std::uint8_t>(left, right, size) && left[size / 2] == right[size / 2]);
}

[[gnu::always_inline]] inline bool is_same_text(std::string_view left, std::string_view right) {
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the sizes are equal.
    return left.size() == right.size() && is_same_run(left.data(), right.data(), left.size());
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

inline void store_text_word(char* text, std::uint64_t word) {
    auto bytes = std::bit_cast<std::array<char, word_size>>(word);
    if constexpr (std::endian::native == std::endian::big) {
        std::ranges::reverse(bytes);
    }
    store_value(text, bytes);
}

/// The high half of a product.
inline std::uint64_t multiply_high(std::uint64_t left, std::uint64_t right) {
#ifdef __SIZEOF_INT128__
    return static_cast<std::uint64_t>(__uint128_t{left} * right >> 64U);
#else
    constexpr std::uint64_t low = 0xFFFFFFFF;
    const std::uint64_t first =
        (left >> 32U) * (right & low) + ((left & low) * (right & low) >> 32U);
    const std::uint64_t second = (left & low) * (right >> 32U) + (first & low);
    return (left >> 32U) * (right >> 32U) + (first >> 32U) + (second >> 32U);
#endif
}

constexpr std::uint64_t each_byte(unsigned char byte) { return byte * 0x0101010101010101U; }

// A mark is a byte's high bit. After the first mark come false ones, as a borrow or a carry runs
// on.

inline std::uint64_t mark_below(std::uint64_t word, unsigned char bound) {
    return (word - each_byte(bound)) & ~word & each_byte(0x80);
}

inline std::uint64_t mark_above(std::uint64_t word, unsigned char bound) {
    return ((word + each_byte(0x7F) - each_byte(bound)) | word) & each_byte(0x80);
}

inline std::uint64_t mark_equal(std::uint64_t word, unsigned char byte) {
    return mark_below(word ^ each_byte(byte), 1);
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
