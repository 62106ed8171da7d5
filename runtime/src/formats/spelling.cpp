// What parsers and printers need of a Value, beyond its public members.
#include "base/base64.hpp"
#include "base/number_parsing.hpp"
#include "base/value_access.hpp"
#include "codec/tree_places.hpp"

#include <reflgen/format.hpp>

#include <algorithm>
#include <array>

namespace reflgen::formats {

using detail::ValueAccess;

std::optional<Value> number(std::string_view text) {
    return detail::is_number_literal(text) ? std::optional(ValueAccess::number(text))
                                           : std::nullopt;
}

Value bytes(std::string_view bytes) {
    Value value = detail::encode_base64(bytes);
    ValueAccess::set_form(value, ValueAccess::Form::Bytes);
    return value;
}

Value either(Value first, Value second) {
    return ValueAccess::with_other_reading(std::move(first), std::move(second));
}

Scalar scalar_of(const Value& value) {
    switch (ValueAccess::form(value)) {
    case ValueAccess::Form::Float: return Scalar::Float;
    case ValueAccess::Form::Double: return Scalar::Double;
    case ValueAccess::Form::Bytes: return Scalar::Bytes;
    default: break;
    }
    switch (value.kind()) {
    case Value::Kind::Boolean: return Scalar::Boolean;
    case Value::Kind::String: return Scalar::String;
    case Value::Kind::Number:
        return ValueAccess::literal(value)->find_first_of(".eE") == std::string::npos
                   ? Scalar::Integer
                   : Scalar::Double;
    default: return Scalar::Null;
    }
}

std::string digits_of(const Value& number) {
    std::string digits = *ValueAccess::literal(number);
    const std::size_t letter = std::min(digits.find_first_of("eE"), digits.size());
    if (letter < digits.size() && detail::is_digit(digits[letter + 1])) {
        digits.insert(letter + 1, "+");
    }
    const bool lacks_point =
        scalar_of(number) != Scalar::Integer && digits.find('.') == std::string::npos;
    return digits.insert(letter, lacks_point ? ".0" : "");
}

float float_of(const Value& number) {
    const std::string* literal = ValueAccess::literal(number);
    return (literal != nullptr ? detail::parse_float<float>(*literal)
                               : detail::parse_non_finite<float>(*number.as_string()))
        .value_or(0);
}

std::string bytes_of(const Value& value) {
    return detail::decode_base64(*value.as_string()).value_or("");
}

const Value* second_of(const Value& value) {
    const Value* second = ValueAccess::other_reading(value);
    return second != nullptr && ValueAccess::object_id(*second) == nullptr ? second : nullptr;
}

std::string quoted(std::string_view text) {
    // YAML takes these for line breaks or refuses them, and people cannot see them.
    constexpr std::array<std::pair<std::string_view, std::string_view>, 10> escapes{
        {{"\"", "\\\""},
         {"\\", "\\\\"},
         {"\n", "\\n"},
         {"\r", "\\r"},
         {"\t", "\\t"},
         {"\xE2\x80\xA8", "\\u2028"},
         {"\xE2\x80\xA9", "\\u2029"},
         {"\xEF\xBB\xBF", "\\ufeff"},
         {"\xEF\xBF\xBE", "\\ufffe"},
         {"\xEF\xBF\xBF", "\\uffff"}}};
    constexpr std::string_view hex = "0123456789abcdef";
    std::string out = "\"";
    while (!text.empty()) {
        // NOLINTNEXTLINE(readability-qualified-auto): it is no pointer with MSVC.
        const auto escape = std::ranges::find_if(
            escapes, [&](const auto& entry) { return text.starts_with(entry.first); });
        // From U+0080 to U+00BF, the second byte is the code.
        const bool is_wide = text.starts_with('\xC2') && text.size() > 1;
        const auto code = static_cast<unsigned char>(text[is_wide ? 1 : 0]);
        std::size_t size = is_wide ? 2 : 1;
        if (escape != escapes.end()) {
            out += escape->second;
            size = escape->first.size();
        } else if (is_wide ? code <= 0xA0 : code < 0x20 || code == 0x7F) {
            out += {'\\', 'u', '0', '0', hex[code >> 4U], hex[code & 0xFU]};
        } else {
            out += text.substr(0, size);
        }
        text.remove_prefix(size);
    }
    return out + '"';
}

Error error_at(const Value& tree, const Value& node, ErrorCode code, std::string cause) {
    detail::Place place(0, &node);
    const std::array places{&place};
    detail::locate_in_tree(tree, places);
    return {code, std::move(cause), place.inner_path};
}

} // namespace reflgen::formats
