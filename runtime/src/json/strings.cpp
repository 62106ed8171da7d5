#include "json/strings.hpp"

#include "base/messages.hpp"
#include "base/utf8.hpp"

#include <array>
#include <charconv>

namespace reflgen::detail::json {
namespace {

constexpr std::string_view escape_letters = "\"\\nrtbf/";
constexpr std::string_view escaped_bytes = "\"\\\n\r\t\b\f/";

/// The value of a \uXXXX at the start of the text.
std::optional<char32_t> utf16_unit(std::string_view text) {
    if (text.size() < longest_escape || !text.starts_with("\\u")) {
        return std::nullopt;
    }
    std::uint16_t unit = 0;
    const char* end = text.data() + longest_escape;
    return std::from_chars(text.data() + 2, end, unit, 16).ptr == end
               ? std::optional<char32_t>(unit)
               : std::nullopt;
}

bool is_high_surrogate(char32_t unit) { return unit >= 0xD800 && unit <= 0xDBFF; }
bool is_low_surrogate(char32_t unit) { return unit >= 0xDC00 && unit <= 0xDFFF; }

/// Decodes the escape at the start of the text, and returns its size. 0 if it is none.
std::size_t decode_escape(std::string_view escape, std::string& text, bool takes_stray_bytes) {
    const std::size_t simple =
        escape.size() > 1 ? escape_letters.find(escape[1]) : std::string_view::npos;
    if (simple != std::string_view::npos) {
        text += escaped_bytes[simple];
        return 2;
    }
    const std::optional<char32_t> unit = utf16_unit(escape);
    if (unit && takes_stray_bytes && is_low_surrogate(*unit)) {
        text += static_cast<char>(*unit & 0xFFU);
        return longest_escape;
    }
    if (!unit || is_low_surrogate(*unit)) {
        return 0;
    }
    if (!is_high_surrogate(*unit)) {
        append_utf8(text, *unit);
        return longest_escape;
    }
    const std::optional<char32_t> low = utf16_unit(escape.substr(longest_escape));
    if (!low || !is_low_surrogate(*low)) {
        return 0;
    }
    append_utf8(text, 0x10000 + ((*unit - 0xD800) << 10U) + (*low - 0xDC00));
    return 2 * longest_escape;
}

std::string bad_escape_cause(std::string_view escape) {
    if (utf16_unit(escape)) {
        return excerpt(escape.substr(0, longest_escape)) + " is half of a surrogate pair";
    }
    const std::size_t size = escape.size() > 1 ? 1 + utf8_character_size(escape.substr(1)) : 1;
    return (escape.starts_with("\\u") ? "\\u needs four hex digits"
                                      : excerpt(escape.substr(0, size)) + " is not an escape") +
           R"(; a backslash is written \\)";
}

} // namespace

char* print_escape(char* out, char byte) {
    *out++ = '\\';
    if (const std::size_t simple = escaped_bytes.find(byte); simple != std::string_view::npos) {
        *out++ = escape_letters[simple];
        return out;
    }
    constexpr std::string_view digits = "0123456789abcdef";
    const auto code = static_cast<unsigned char>(byte);
    const std::string_view high = code < 0x80 ? "00" : "dc";
    for (const char letter : {'u', high[0], high[1], digits[code >> 4U], digits[code & 0xFU]}) {
        *out++ = letter;
    }
    return out;
}

std::string quote(std::string_view text) {
    std::string quoted = "\"";
    for (const char byte : text) {
        if (needs_escape(byte)) {
            std::array<char, longest_escape> escape{};
            quoted.append(escape.data(), print_escape(escape.data(), byte));
        } else {
            quoted += byte;
        }
    }
    return quoted + '"';
}

std::optional<BadEscape> unescape(std::string_view escaped, std::string& text,
                                  bool takes_stray_bytes) {
    text.clear();
    for (std::size_t at = 0;;) {
        const std::size_t backslash = escaped.find('\\', at);
        text += escaped.substr(at, backslash - at);
        if (backslash == std::string_view::npos) {
            return std::nullopt;
        }
        const std::size_t size = decode_escape(escaped.substr(backslash), text, takes_stray_bytes);
        if (size == 0) {
            return BadEscape{backslash, bad_escape_cause(escaped.substr(backslash))};
        }
        at = backslash + size;
    }
}

} // namespace reflgen::detail::json
