#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace reflgen::detail {

inline constexpr std::string_view utf8_bom = "\xEF\xBB\xBF";
inline constexpr std::string_view utf8_replacement = "\xEF\xBF\xBD";

inline std::size_t bom_size(std::string_view text) {
    return text.starts_with(utf8_bom) ? utf8_bom.size() : 0;
}

inline bool is_utf8_continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// The size in bytes of the first character of a text that is not empty. 0 if it is not UTF-8.
std::size_t utf8_character_size(std::string_view text);

/// The bytes that continue no other.
std::size_t count_characters(std::string_view text);

/// Takes the bytes of one character.
char32_t utf8_code_point(std::string_view character);

/// The offset of the first byte that is not UTF-8, or npos.
std::size_t find_invalid_utf8(std::string_view text);

/// Writes up to four bytes, and returns their end.
char* print_utf8(char* out, char32_t code_point);
void append_utf8(std::string& text, char32_t code_point);

} // namespace reflgen::detail
