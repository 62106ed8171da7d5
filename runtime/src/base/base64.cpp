#include "base/base64.hpp"

#include <array>
#include <cstdint>

namespace reflgen::detail {
namespace {

constexpr std::string_view digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::uint8_t no_digit = 64;

constexpr auto digit_values = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(no_digit);
    for (std::uint8_t value = 0; value < no_digit; ++value) {
        values[static_cast<unsigned char>(digits[value])] = value;
    }
    return values;
}();

} // namespace

std::string encode_base64(std::string_view bytes) {
    std::string text((bytes.size() + 2) / 3 * 4, '=');
    char* out = text.data();
    std::uint32_t pending = 0;
    unsigned bits = 0;
    for (const char byte : bytes) {
        pending = pending << 8U | static_cast<unsigned char>(byte);
        for (bits += 8; bits >= 6; bits -= 6) {
            *out++ = digits[pending >> (bits - 6) & 63U];
        }
    }
    if (bits > 0) {
        *out = digits[pending << (6 - bits) & 63U];
    }
    return text;
}

std::optional<std::string> decode_base64(std::string_view text) {
    if (text.size() % 4 == 0 && text.ends_with('=')) {
        text.remove_suffix(text.ends_with("==") ? 2 : 1);
    }
    std::string bytes(text.size() * 3 / 4, '\0');
    char* out = bytes.data();
    std::uint32_t pending = 0;
    unsigned bits = 0;
    for (const char digit : text) {
        const std::uint8_t value = digit_values[static_cast<unsigned char>(digit)];
        if (value == no_digit) {
            return std::nullopt;
        }
        pending = pending << 6U | value;
        bits += 6;
        if (bits >= 8) {
            bits -= 8;
            *out++ = static_cast<char>(pending >> bits);
        }
    }
    return bits < 6 ? std::optional(std::move(bytes)) : std::nullopt;
}

} // namespace reflgen::detail
