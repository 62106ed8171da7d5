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

/// Most runs of plain data are a few words, for which a call to memcpy costs more than the copy.
[[gnu::always_inline]] inline void copy_run(char* to, const char* from, std::size_t size) {
    const auto both_ends = [&](auto word) {
        std::memcpy(to, from, sizeof word);
        std::memcpy(to + size - sizeof word, from + size - sizeof word, sizeof word);
    };
    if (size > 32 || size < 4) {
        std::memcpy(to, from, size);
    } else if (size > 16) {
        both_ends(std::array<char, 16>{});
    } else if (size > 8) {
        both_ends(std::uint64_t{});
    } else {
        both_ends(std::uint32_t{});
    }
}

/// Likewise, for memcmp.
[[gnu::always_inline]] inline bool is_same_run(const char* left, const char* right,
                                               std::size_t size) {
    const auto both_ends = [&]<class Word>(Word /*zero*/) {
        const std::size_t last = size - sizeof(Word);
        return ((load_word<Word>(left) ^ load_word<Word>(right)) |
                (load_word<Word>(left + last) ^ load_word<Word>(right + last))) == 0;
    };
    if (size > 16 || size < 4) {
        return size == 0 || std::memcmp(left, right, size) == 0;
    }
    return size > 8 ? both_ends(std::uint64_t{}) : both_ends(std::uint32_t{});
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
