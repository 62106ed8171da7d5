#pragma once

#include <reflgen/value.hpp>

#include <string>
#include <string_view>

namespace reflgen::detail {

/// The number after an "$id" or a "$ref". Derived classes say which object it stands for.
struct ObjectId {
    std::string literal;
};

/// Lets the formats move a number's digits in and out of a Value untouched.
struct ValueAccess {
    /// What a value was made from, for formats that can spell more than JSON does.
    enum class Form : std::uint8_t {
        Plain,
        Float,
        Double,
        /// The string is base64.
        Bytes,
        /// A field's null, which is its default too.
        Omissible,
    };

    static Form form(const Value& value) { return static_cast<Form>(value.m_form); }
    static void set_form(Value& value, Form form) {
        value.m_form = static_cast<std::uint8_t>(form);
    }

    /// The decoder takes whichever the type needs. A string's accessors give a bool or a number
    /// too.
    static Value with_other_reading(Value value, Value other) {
        value.m_other = std::make_unique<const Value>(std::move(other));
        return value;
    }
    static const Value* other_reading(const Value& value) { return value.m_other.get(); }

    static Value number(std::string_view literal) {
        Value value;
        value.m_data = Value::Number{std::string(literal)};
        return value;
    }

    /// Null unless the value is a number.
    static const std::string* literal(const Value& value) {
        if (const ObjectId* id = object_id(value)) {
            return &id->literal;
        }
        const auto* number = std::get_if<Value::Number>(&value.m_data);
        return number != nullptr ? &number->literal : nullptr;
    }

    static Value of_object_id(std::shared_ptr<const ObjectId> id) {
        Value value;
        value.m_data = std::move(id);
        return value;
    }

    /// Null for any other value.
    static const ObjectId* object_id(const Value& value) {
        const auto* id = std::get_if<Value::Id>(&value.m_data);
        return id != nullptr ? id->get() : nullptr;
    }
};

} // namespace reflgen::detail
