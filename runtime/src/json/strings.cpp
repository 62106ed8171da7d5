#include "json/strings.hpp"

#include "base/messages.hpp"
#include "base/utf8.hpp"
#include "json/text_block.hpp"

#include <array>
#include <optional>

namespace reflgen::detail::json {
namespace {

/// For each byte of `from`, that of `to`. For any other, 0.
constexpr std::array<char, 256> translation(std::string_view from, std::string_view to) {
    std::array<char, 256> table{};
    for (std::size_t index = 0; index < from.size(); ++index) {
        table[static_cast<unsigned char>(from[index])] = to[index];
    }
    return table;
}

constexpr std::string_view escape_letters = "\"\\nrtbf/";
constexpr std::string_view escaped_bytes = "\"\\\n\r\t\b\f/";
constexpr auto byte_of_letter = translation(escape_letters, escaped_bytes);
constexpr auto letter_of_byte = translation(escaped_bytes, escape_letters);
/// In the low four bits.
constexpr auto value_of_digit = translation("0123456789abcdefABCDEF", "0123456789:;<=>?:;<=>?");

/// The value of a \uXXXX at the start of the text.
[[gnu::always_inline]] inline std::optional<char32_t> utf16_unit(std::string_view text) {
    if (text.size() < longest_escape || !text.starts_with("\\u")) {
        return std::nullopt;
    }
    char32_t unit = 0;
    bool is_hex = true;
    for (const char digit : text.substr(2, 4)) {
        const char value = value_of_digit[static_cast<unsigned char>(digit)];
        is_hex = is_hex && value != 0;
        unit = unit << 4U | (static_cast<char32_t>(value) & 0xFU);
    }
    return is_hex ? std::optional(unit) : std::nullopt;
}

bool is_high_surrogate(char32_t unit) { return unit >= 0xD800 && unit <= 0xDBFF; }
bool is_low_surrogate(char32_t unit) { return unit >= 0xDC00 && unit <= 0xDFFF; }

/// Decodes the escape at the start of the text, and returns its size. 0 if it is none.
std::size_t decode_escape(std::string_view escape, char*& out) {
    const char simple =
        escape.size() > 1 ? byte_of_letter[static_cast<unsigned char>(escape[1])] : '\0';
    if (simple != '\0') {
        *out++ = simple;
        return 2;
    }
    const std::optional<char32_t> unit = utf16_unit(escape);
    if (!unit || is_low_surrogate(*unit)) {
        return 0;
    }
    if (!is_high_surrogate(*unit)) {
        out = print_utf8(out, *unit);
        return longest_escape;
    }
    const std::optional<char32_t> low = utf16_unit(escape.substr(longest_escape));
    if (!low || !is_low_surrogate(*low)) {
        return 0;
    }
    out = print_utf8(out, 0x10000 + ((*unit - 0xD800) << 10U) + (*low - 0xDC00));
    return 2 * longest_escape;
}

/// Copies up to the first backslash, and returns how many bytes that was. It may copy more.
std::size_t copy_unescaped(char* out, std::string_view text) {
    std::size_t done = 0;
    for (; done + block_size <= text.size(); done += block_size) {
        std::memcpy(out + done, text.data() + done, block_size);
        if (const std::size_t found = TextBlock(text.data() + done).find_backslash();
            found < block_size) {
            return done + found;
        }
    }
    for (; done < text.size() && text[done] != '\\'; ++done) {
        out[done] = text[done];
    }
    return done;
}

} // namespace

std::string bad_escape_cause(std::string_view escape) {
    if (utf16_unit(escape)) {
        return excerpt(escape.substr(0, longest_escape)) + " is half of a surrogate pair";
    }
    const std::size_t size = escape.size() > 1 ? 1 + utf8_character_size(escape.substr(1)) : 1;
    return (escape.starts_with("\\u") ? "\\u needs four hex digits"
                                      : excerpt(escape.substr(0, size)) + " is not an escape") +
           R"(; a backslash is written \\)";
}

char* print_escape(char* out, char byte) {
    *out++ = '\\';
    const auto code = static_cast<unsigned char>(byte);
    if (letter_of_byte[code] != '\0') {
        *out++ = letter_of_byte[code];
        return out;
    }
    constexpr std::string_view digits = "0123456789abcdef";
    for (const char letter : {'u', '0', '0', digits[code >> 4U], digits[code & 0xFU]}) {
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

Unescaped unescape(std::string_view escaped, std::string& buffer) {
    // No escape is shorter than what it stands for.
    buffer.resize(std::max(buffer.size(), escaped.size()));
    char* out = buffer.data();
    for (;;) {
        const std::size_t copied = copy_unescaped(out, escaped);
        out += copied;
        escaped.remove_prefix(copied);
        const std::size_t size = escaped.empty() ? 0 : decode_escape(escaped, out);
        if (size == 0) {
            return {{buffer.data(), out}, escaped};
        }
        escaped.remove_prefix(size);
    }
}

} // namespace reflgen::detail::json
