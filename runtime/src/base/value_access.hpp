#pragma once

#include <reflgen/value.hpp>

#include <string>
#include <string_view>

namespace reflgen::detail {

struct KeptId {
    std::string literal;
};

/// Lets the formats move a number's digits in and out of a Value untouched.
struct ValueAccess {
    static Value number(std::string_view literal) {
        Value value;
        value.m_data = Value::Number{std::string(literal)};
        return value;
    }

    /// Null unless the value is a number.
    static const std::string* literal(const Value& value) {
        if (const KeptId* id = kept_id(value)) {
            return &id->literal;
        }
        const auto* number = std::get_if<Value::Number>(&value.m_data);
        return number != nullptr ? &number->literal : nullptr;
    }

    static Value of_kept_id(std::shared_ptr<const KeptId> id) {
        Value value;
        value.m_data = std::move(id);
        return value;
    }

    /// Null for any other value.
    static const KeptId* kept_id(const Value& value) {
        const auto* id = std::get_if<Value::Id>(&value.m_data);
        return id != nullptr ? id->get() : nullptr;
    }
};

} // namespace reflgen::detail
