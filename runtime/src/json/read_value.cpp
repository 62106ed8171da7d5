// Any JSON, checked as strictly as a typed value is.
#include "base/key_set.hpp"
#include "base/value_access.hpp"
#include "codec/diagnostics.hpp"
#include "json/reader.hpp"

namespace reflgen::detail::json {

std::optional<bool> Reader::boolean(Token at) {
    peek(at);
    const std::string_view text = word(at);
    return text == "true" || text == "false" ? std::optional(text == "true") : std::nullopt;
}

std::string_view Reader::number(Token at) {
    const std::string_view literal = peek(at) == '"' ? "" : word(at);
    return is_number_literal(literal) ? literal : "";
}

Token Reader::read_scalar(Token at, Value* value) {
    if (peek(at) == '"') {
        const std::optional<std::string_view> text = string(at);
        if (text && value != nullptr) {
            *value = *text;
        }
        return text ? at + 1 : nullptr;
    }
    const std::string_view literal = number(at);
    const std::optional<bool> flag = literal.empty() ? boolean(at) : std::nullopt;
    if (literal.empty() && !flag && !is_null(at)) {
        return fail_expecting(at, "a value");
    }
    if (value != nullptr && !literal.empty()) {
        *value = ValueAccess::number(literal);
    } else if (value != nullptr) {
        *value = flag ? Value(*flag) : Value();
    }
    return at + 1;
}

Token Reader::read_tree(Token at, Value* value, bool has_free_wrappers) {
    if (peek(at) == '[') {
        Value::Array* array = value != nullptr ? (*value = Value::Array()).as_array() : nullptr;
        return elements(at, [&](Token element, std::size_t /*index*/) {
            return read_tree(element, array != nullptr ? &array->emplace_back() : nullptr,
                             has_free_wrappers);
        });
    }
    if (peek(at) == '{') {
        const Token content = has_free_wrappers ? content_of_free_wrapper(*this, at) : nullptr;
        Value::Members* object =
            value != nullptr ? (*value = Value::Members()).as_object() : nullptr;
        KeySet keys;
        return members(at, [&](std::string_view name, const Place& place, Token member) {
            if (!keys.insert(name)) {
                return fail(*this, place, ErrorCode::RepeatedKey, key_is_repeated(name));
            }
            Value* part = object != nullptr
                              ? &object->emplace_back(Value::Member{std::string(name), {}}).value
                              : nullptr;
            m_depth_left += member == content ? 1 : 0;
            const Token after = read_tree(member, part, has_free_wrappers);
            m_depth_left -= member == content ? 1 : 0;
            return after;
        });
    }
    return read_scalar(at, value);
}

} // namespace reflgen::detail::json
