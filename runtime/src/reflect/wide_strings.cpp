#include "base/utf8.hpp"

#include <reflgen/std/wide_string.hpp>

namespace reflgen::detail {
namespace {

constexpr char32_t high_surrogates = 0xD800;
constexpr char32_t low_surrogates = 0xDC00;
constexpr char32_t surrogate_count = 0x400;
constexpr char32_t first_split = 0x10000;

bool is_among(char32_t surrogates, char32_t unit) { return unit - surrogates < surrogate_count; }

} // namespace

Result<std::string> to_utf8(std::u32string_view units) {
    std::string text;
    for (std::size_t at = 0; at < units.size(); ++at) {
        char32_t code_point = units[at];
        if (is_among(high_surrogates, code_point) && at + 1 < units.size() &&
            is_among(low_surrogates, units[at + 1])) {
            code_point = first_split + (code_point - high_surrogates) * surrogate_count +
                         (units[++at] - low_surrogates);
        } else if (is_among(high_surrogates, code_point) || is_among(low_surrogates, code_point) ||
                   code_point > 0x10FFFF) {
            return Error(ErrorCode::Encoding, "the string is not Unicode: unit " +
                                                  std::to_string(at) +
                                                  " is no character, or only half of one");
        }
        append_utf8(text, code_point);
    }
    return text;
}

Result<std::u32string> from_utf8(std::string_view text, bool splits) {
    std::u32string units;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t size = utf8_character_size(text.substr(at));
        if (size == 0) {
            return Error(ErrorCode::Encoding,
                         "the string is not UTF-8 at byte " + std::to_string(at));
        }
        const char32_t code_point = utf8_code_point(text.substr(at, size));
        at += size;
        if (splits && code_point >= first_split) {
            const char32_t rest = code_point - first_split;
            units +=
                {high_surrogates + rest / surrogate_count, low_surrogates + rest % surrogate_count};
        } else {
            units += code_point;
        }
    }
    return units;
}

} // namespace reflgen::detail
