#pragma once

#include <reflgen/value.hpp>

#include <string>
#include <string_view>

namespace reflgen::detail {

/// Lets the formats move a number's digits in and out of a Value untouched.
struct ValueAccess {
    static Value number(std::string_view literal) {
        Value value;
        value.m_data = Value::Number{std::string(literal)};
        return value;
    }

    /// Null unless the value is a number.
    static const std::string* literal(const Value& value) {
        const auto* number = std::get_if<Value::Number>(&value.m_data);
        return number != nullptr ? &number->literal : nullptr;
    }
};

} // namespace reflgen::detail
