#include "base/utf8.hpp"

#include "base/words.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace reflgen::detail {

char32_t utf8_code_point(std::string_view character) {
    const unsigned lead_bits = character.size() == 1 ? 0x7FU : 0x7FU >> character.size();
    char32_t code_point = static_cast<unsigned char>(character[0]) & lead_bits;
    for (const char byte : character.substr(1)) {
        code_point = code_point << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    return code_point;
}

std::size_t utf8_character_size(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) {
        return 1;
    }
    const auto size = static_cast<std::size_t>(std::countl_one(lead));
    if (size < 2 || size > 4 || size > text.size()) {
        return 0;
    }
    if (!std::ranges::all_of(text.substr(1, size - 1), is_utf8_continuation)) {
        return 0;
    }
    const char32_t code_point = utf8_code_point(text.substr(0, size));
    constexpr std::array<char32_t, 5> smallest_of_size{0, 0, 0x80, 0x800, 0x10000};
    const bool is_surrogate = code_point >= 0xD800 && code_point <= 0xDFFF;
    return code_point < smallest_of_size[size] || code_point > 0x10FFFF || is_surrogate ? 0 : size;
}

std::size_t count_characters(std::string_view text) {
    std::size_t count = text.size();
    for (; text.size() >= word_size; text.remove_prefix(word_size)) {
        // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): a whole word is left.
        const auto word = load_word<std::uint64_t>(text.data());
        count -= running_counts(word >> 7U & ~(word >> 6U) & each_byte(1)) >> 56U;
    }
    return count - static_cast<std::size_t>(std::ranges::count_if(text, is_utf8_continuation));
}

std::size_t find_invalid_utf8(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t size = utf8_character_size(text.substr(at));
        if (size == 0) {
            return at;
        }
        at += size;
    }
    return std::string_view::npos;
}

char* print_utf8(char* out, char32_t code_point) {
    if (code_point < 0x80) {
        *out = static_cast<char>(code_point);
        return out + 1;
    }
    unsigned rest = 1U + (code_point >= 0x800 ? 1U : 0U) + (code_point >= 0x10000 ? 1U : 0U);
    *out++ = static_cast<char>(0xFF80U >> rest | code_point >> 6 * rest);
    while (rest-- > 0) {
        *out++ = static_cast<char>(0x80U | (code_point >> 6 * rest & 0x3FU));
    }
    return out;
}

void append_utf8(std::string& text, char32_t code_point) {
    std::array<char, 4> bytes{};
    text.append(bytes.data(), print_utf8(bytes.data(), code_point));
}

} // namespace reflgen::detail
