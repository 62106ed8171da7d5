// Looks at 16 bytes of a string at once: with SSE2, which every x86-64 has, or else as two words.
#pragma once

#include "base/words.hpp"

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#endif

namespace reflgen::detail::json {

inline constexpr std::size_t block_size = 16;

// A search returns block_size if it finds nothing. Words are as load_text_word gives them.

#if defined(__SSE2__) || defined(_M_X64)

// NOLINTBEGIN(portability-simd-intrinsics)
class TextBlock {
public:
    explicit TextBlock(const char* text) : m_bytes(load_word<__m128i>(text)) {}
    TextBlock(std::uint64_t first, std::uint64_t second)
        : m_bytes(_mm_set_epi64x(static_cast<long long>(second), static_cast<long long>(first))) {}

    [[nodiscard]] bool is_ascii() const { return _mm_movemask_epi8(m_bytes) == 0; }
    [[nodiscard]] std::size_t find_backslash() const { return first_of(equal_to('\\')); }
    [[nodiscard]] std::size_t find_byte_to_escape() const {
        const __m128i controls =
            _mm_cmpeq_epi8(_mm_min_epu8(m_bytes, _mm_set1_epi8(0x1F)), m_bytes);
        return first_of(_mm_or_si128(controls, _mm_or_si128(equal_to('"'), equal_to('\\'))));
    }

private:
    [[nodiscard]] __m128i equal_to(char byte) const {
        return _mm_cmpeq_epi8(m_bytes, _mm_set1_epi8(byte));
    }
    static std::size_t first_of(__m128i marks) {
        return static_cast<std::size_t>(
            std::countr_zero(static_cast<unsigned>(_mm_movemask_epi8(marks)) | 1U << block_size));
    }

    __m128i m_bytes;
};
// NOLINTEND(portability-simd-intrinsics)

#else

class TextBlock {
public:
    explicit TextBlock(const char* text)
        : TextBlock(load_text_word(text), load_text_word(text + word_size)) {}
    TextBlock(std::uint64_t first, std::uint64_t second) : m_first(first), m_second(second) {}

    [[nodiscard]] bool is_ascii() const { return ((m_first | m_second) & each_byte(0x80)) == 0; }
    [[nodiscard]] std::size_t find_backslash() const {
        return first_of([](std::uint64_t word) { return mark_equal(word, '\\'); });
    }
    [[nodiscard]] std::size_t find_byte_to_escape() const {
        return first_of([](std::uint64_t word) {
            return mark_below(word, 0x20) | mark_equal(word, '"') | mark_equal(word, '\\');
        });
    }

private:
    template <class Mark> [[nodiscard]] std::size_t first_of(Mark mark) const {
        const std::uint64_t marks = mark(m_first);
        return marks != 0 ? first_marked(marks) : word_size + first_marked(mark(m_second));
    }

    std::uint64_t m_first;
    std::uint64_t m_second;
};

#endif

/// Each byte of a text of 1 to 16, some of them twice, and spaces.
[[gnu::always_inline]] inline TextBlock block_of_short_text(const char* text, std::size_t size) {
    if (size >= word_size) {
        return {load_text_word(text), load_text_word(text + size - word_size)};
    }
    const auto quad = [&](std::size_t at) {
        return std::uint64_t{load_word<std::uint32_t>(text + at)};
    };
    const auto byte = [&](std::size_t at) {
        return std::uint64_t{load_word<std::uint8_t>(text + at)};
    };
    return {size >= 4
                ? quad(0) | quad(size - 4) << 32U
                : byte(0) | byte(size / 2) << 8U | byte(size - 1) << 16U | each_byte(' ') << 24U,
            each_byte(' ')};
}

[[gnu::always_inline]] inline bool has_backslash(std::string_view text) {
    return text.size() - 1 < block_size
               ? block_of_short_text(text.data(), text.size()).find_backslash() < block_size
               : text.find('\\') != std::string_view::npos;
}

} // namespace reflgen::detail::json
