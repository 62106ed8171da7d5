// Numbers, strings, and trees with no type.
#include "base/key_set.hpp"
#include "binary/writers.hpp"
#include "codec/diagnostics.hpp"
#include "codec/encode_pointer.hpp"

namespace reflgen::detail::binary {
namespace {

char* write_array(Writer& out, char* at, const Value::Array& elements) {
    at = out.varint(at, elements.size());
    for (std::size_t index = 0; at != nullptr && index < elements.size(); ++index) {
        at = write_any(out, at, elements[index]);
        if (at == nullptr) {
            return out.failed_in(index);
        }
    }
    return at;
}

} // namespace

char* write_number(Writer& out, char* at, const WritePlan& plan, const void* value) {
    const std::size_t size = plan.type.table.size;
    at = out.room(at, size);
    if (at == nullptr) {
        return nullptr;
    }
    copy_number(at, value, size);
    return at + size;
}

char* write_std_string(Writer& out, char* at, const WritePlan& /*plan*/, const void* value) {
    return out.text(at, *static_cast<const std::string*>(value));
}

char* write_members(Writer& out, char* at, const Value::Members& members) {
    at = out.varint(at, members.size());
    KeySet keys;
    for (const Value::Member& member : members) {
        const auto& [key, value] = member;
        out.note_member(member);
        at = keys.insert(key) ? out.text(at, key)
                              : out.fail(ErrorCode::RepeatedKey, key_is_repeated(key));
        at = at != nullptr ? write_any(out, at, value) : nullptr;
        if (at == nullptr) {
            return out.failed_in(key);
        }
    }
    return at;
}

char* write_any(Writer& out, char* at, const Value& value) {
    switch (value.kind()) {
    case Value::Kind::Null: return out.tag(at, ValueTag::Null);
    case Value::Kind::Boolean:
        return out.tag(at, value.as_bool() == true ? ValueTag::True : ValueTag::False);
    case Value::Kind::Number:
        return out.text(out.tag(at, ValueTag::Number), *ValueAccess::literal(value));
    case Value::Kind::String: return out.text(out.tag(at, ValueTag::String), *value.as_string());
    case Value::Kind::Array:
        return out.enter()
                   ? out.leave(write_array(out, out.tag(at, ValueTag::Array), *value.as_array()))
                   : nullptr;
    case Value::Kind::Object: break;
    }
    if (const std::optional<UnknownPointer> unknown = as_unknown_pointer(value)) {
        at = out.tag(at, ValueTag::Pointer);
        return at != nullptr ? encode_unknown_pointer(out, at, *unknown) : nullptr;
    }
    if (const std::optional<TypedAddress> target = as_unknown_link(value)) {
        return write_any(out, at, out.tree_of_link(*target));
    }
    return out.enter()
               ? out.leave(write_members(out, out.tag(at, ValueTag::Object), *value.as_object()))
               : nullptr;
}

char* write_link(Writer& out, char* at, const WritePlan& plan, const void* value) {
    const Result<Value> tree = out.tree_of_link(plan.type, value);
    return tree ? write_any(out, at, *tree) : out.fail(tree.error());
}

char* write_value(Writer& out, char* at, const WritePlan& /*plan*/, const void* value) {
    return write_any(out, at, *static_cast<const Value*>(value));
}

} // namespace reflgen::detail::binary
