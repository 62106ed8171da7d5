#include "binary/walk.hpp"

namespace reflgen::detail::binary {
namespace {

const char* skip_text(Input& in, const char* at) {
    std::string_view text;
    return in.text(at, text);
}

const char* skip_pointer(Input& in, const char* at) {
    PointerHead head;
    at = in.pointer(at, head);
    return at != nullptr && head.type != nullptr ? head.end : at;
}

const char* skip_untyped(Input& in, const char* at, const Node& node) {
    const char* const begin = at;
    std::uint64_t tag = 0;
    at = in.choice(at, static_cast<std::uint64_t>(ValueTag::Pointer) + 1, tag);
    if (at == nullptr) {
        return nullptr;
    }
    switch (static_cast<ValueTag>(tag)) {
    case ValueTag::Number:
    case ValueTag::String: return skip_text(in, at);
    case ValueTag::Pointer: return skip_pointer(in, at);
    case ValueTag::Array:
    case ValueTag::Object: break;
    default: return at;
    }
    std::size_t count = 0;
    at = in.enter(begin, node) ? in.count(at, 1, count) : nullptr;
    for (; at != nullptr && count > 0; --count) {
        at = static_cast<ValueTag>(tag) == ValueTag::Object ? skip_text(in, at) : at;
        at = at != nullptr ? skip_untyped(in, at, node) : nullptr;
    }
    return in.leave(at);
}

} // namespace

const char* skip(Input& in, const char* at, const Node& node) {
    if (const Extent extent = in.extent_of(node); extent.is_fixed) {
        return in.pass(at, extent.least);
    }
    switch (node.kind) {
    case NodeKind::String:
    case NodeKind::Bytes: return skip_text(in, at);
    case NodeKind::Value: return skip_untyped(in, at, node);
    case NodeKind::Pointer: return skip_pointer(in, at);
    case NodeKind::Duration: return skip(in, at, node.element());
    case NodeKind::Optional: {
        bool is_held = false;
        at = in.flag(at, is_held);
        return at != nullptr && is_held ? skip(in, at, node.element()) : at;
    }
    case NodeKind::List:
        if (const Extent element = in.extent_of(node.element()); element.is_fixed) {
            std::size_t count = 0;
            at = in.elements(at, node, count);
            return at != nullptr ? at + count * element.least : nullptr;
        }
        [[fallthrough]];
    default:
        return walk_children(in, at, node, [&](const char* next, const Child& child) {
            return skip(in, next, child.type);
        });
    }
}

} // namespace reflgen::detail::binary
