#include "base/key_set.hpp"
#include "base/value_access.hpp"
#include "json/reader.hpp"
#include "json/readers.hpp"
#include "json/wrapper.hpp"

namespace reflgen::detail::json {
namespace {

/// Whether {"$id": ..., "$context": ...} is a level. It is none to the writer of a typed value.
enum class IdWrappers { Count, AreFree };

Token read_part(Reader& in, Token at, Value* value, IdWrappers wrappers);

Token read_elements(Reader& in, Token at, Value* value, IdWrappers wrappers) {
    Value::Array* elements = value != nullptr ? (*value = Value::Array()).as_array() : nullptr;
    for (at = in.open(at, '['); at != nullptr && in.peek(at) != ']';) {
        at = read_part(in, at, elements != nullptr ? &elements->emplace_back() : nullptr, wrappers);
        at = at != nullptr ? in.next(at, ']') : nullptr;
    }
    return at != nullptr ? in.close(at) : nullptr;
}

/// The content of such a wrapper, or null. One right inside another counts, or they could nest
/// without end.
Token free_content(Reader& in, Token at) {
    const bool is_untyped = first_key(in, at) == id_key && find_member(in, at, type_key) == nullptr;
    const Token content = is_untyped ? find_member(in, at, content_key) : nullptr;
    return content != nullptr && first_key(in, content) != id_key ? content : nullptr;
}

Token read_object(Reader& in, Token at, Value* value, IdWrappers wrappers) {
    const Token content = wrappers == IdWrappers::AreFree ? free_content(in, at) : nullptr;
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
        const bool is_content = at + 2 == content;
        if (is_content) {
            in.lend_level();
        }
        at = read_part(in, at + 2, members != nullptr ? &members->back().value : nullptr, wrappers);
        if (is_content) {
            in.return_level();
        }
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

Token read_part(Reader& in, Token at, Value* value, IdWrappers wrappers) {
    switch (in.peek(at)) {
    case '[': return read_elements(in, at, value, wrappers);
    case '{': return read_object(in, at, value, wrappers);
    case '"': break;
    default: return read_word(in, at, value);
    }
    const std::optional<std::string_view> text = in.string(at);
    if (text && value != nullptr) {
        *value = *text;
    }
    return text ? at + 1 : nullptr;
}

} // namespace

Token read_any(Reader& in, Token at, Value* value) {
    return read_part(in, at, value, IdWrappers::AreFree);
}

Token read_kept(Reader& in, Token at, Value& value) {
    const Token after = read_any(in, at, &value);
    if (after != nullptr) {
        in.objects().link(value);
    }
    return after;
}

Token read_value(Reader& in, Token at, const Plan& /*plan*/, void* value) {
    return read_part(in, at, static_cast<Value*>(value), IdWrappers::Count);
}

} // namespace reflgen::detail::json
