#include "base/key_set.hpp"
#include "base/value_access.hpp"
#include "json/reader.hpp"
#include "json/readers.hpp"

namespace reflgen::detail::json {
namespace {

Token read_elements(Reader& in, Token at, Value* value) {
    Value::Array* elements = value != nullptr ? (*value = Value::Array()).as_array() : nullptr;
    for (at = in.open(at, '['); at != nullptr && in.peek(at) != ']';) {
        at = read_any(in, at, elements != nullptr ? &elements->emplace_back() : nullptr);
        at = at != nullptr ? in.next(at, ']') : nullptr;
    }
    return at != nullptr ? in.close(at) : nullptr;
}

Token read_object(Reader& in, Token at, Value* value) {
    Value::Members* members = value != nullptr ? (*value = Value::Members()).as_object() : nullptr;
    KeySet keys;
    for (at = in.open(at, '{'); at != nullptr && in.peek(at) != '}';) {
        const std::optional<std::string_view> key = in.key(at);
        if (!key) {
            return nullptr;
        }
        if (!keys.insert(*key)) {
            return in.fail_repeated(at, *key);
        }
        if (members != nullptr) {
            members->push_back({std::string(*key), {}});
        }
        at = read_any(in, at + 2, members != nullptr ? &members->back().value : nullptr);
        at = at != nullptr ? in.next(at, '}') : nullptr;
    }
    return at != nullptr ? in.close(at) : nullptr;
}

Token read_word(Reader& in, Token at, Value* value) {
    const std::string_view word = in.word(at);
    const bool is_bool = word == "true" || word == "false";
    if (!is_bool && word != "null" && !is_number_literal(word)) {
        return in.fail_expecting(at, "a value");
    }
    if (value != nullptr && word == "null") {
        *value = nullptr;
    } else if (value != nullptr) {
        *value = is_bool ? Value(word == "true") : ValueAccess::number(word);
    }
    return at + 1;
}

} // namespace

Token read_any(Reader& in, Token at, Value* value) {
    switch (in.peek(at)) {
    case '[': return read_elements(in, at, value);
    case '{': return read_object(in, at, value);
    case '"': break;
    default: return read_word(in, at, value);
    }
    const std::optional<std::string_view> text = in.string(at);
    if (text && value != nullptr) {
        *value = *text;
    }
    return text ? at + 1 : nullptr;
}

Token read_kept(Reader& in, Token at, Value& value) {
    const Token after = read_any(in, at, &value);
    if (after != nullptr) {
        in.objects().link(value);
    }
    return after;
}

Token read_value(Reader& in, Token at, const Plan& /*plan*/, void* value) {
    return read_any(in, at, static_cast<Value*>(value));
}

} // namespace reflgen::detail::json
