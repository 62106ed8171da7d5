#include "codec/tree_source.hpp"

namespace reflgen::detail {

const Value* TreeSource::Decoder::operator()(const Value* at, void* value) const {
    return decode_function<TreeSource>(type)(in, at, type, value);
}

const Value* TreeSource::skip(const Value* at) {
    if (at->as_array() != nullptr) {
        return elements(at,
                        [&](const Value* element, std::size_t /*index*/) { return skip(element); });
    }
    if (!is_object(at)) {
        return at;
    }
    const Value* content = content_of_free_wrapper(*this, at);
    KeySet keys;
    return members(at, [&](std::string_view key, const Place& place, const Value* member) {
        if (!keys.insert(key)) {
            return fail(*this, place, ErrorCode::RepeatedKey, key_is_repeated(key));
        }
        m_depth_left += member == content ? 1 : 0;
        const Value* after = skip(member);
        m_depth_left -= member == content ? 1 : 0;
        return after;
    });
}

const Value* TreeSource::fail_expecting(const Value* at, std::string_view expected) {
    static constexpr std::array kinds{"null",     "false",    "a number",
                                      "a string", "an array", "an object"};
    std::string found = kinds.at(static_cast<std::size_t>(at->kind()));
    if (at->kind() == Value::Kind::Boolean && at->as_bool() == true) {
        found = "true";
    } else if (is_bytes(at)) {
        found = "bytes";
    } else if (const Value* other = ValueAccess::other_reading(*at);
               other != nullptr && at->as_string() != nullptr && *other == *at &&
               expected.ends_with("number")) {
        // It had no quotes, and so may well look like a number.
        found = in_quotes(*at->as_string()) + "; write it in plain digits, with no leading zero";
    }
    return fail(*this, place_of(at), ErrorCode::WrongType,
                "expected " + std::string(expected) + ", found " + found);
}

} // namespace reflgen::detail
