#include "base/base64.hpp"
#include "base/key_set.hpp"
#include "base/value_access.hpp"
#include "binary/numbers.hpp"
#include "binary/walk.hpp"
#include "codec/diagnostics.hpp"
#include "codec/keys.hpp"
#include "reflect/durations.hpp"
#include "reflect/enum_text.hpp"
#include "reflect/spelling.hpp"

#include <algorithm>

namespace reflgen::detail::binary {
namespace {

/// Null once the budget is spent.
Value* add_member(Input& in, const char* at, Value& object, std::string_view key) {
    return in.spend(at, sizeof(Value::Member) + key.size())
               ? &object.as_object()->emplace_back(Value::Member{std::string(key), {}}).value
               : nullptr;
}

const char* read_member(Input& in, const char* at, const Node& node, Value& object,
                        std::string_view key) {
    Value* member = add_member(in, at, object, key);
    return member != nullptr ? read_tree(in, at, node, *member) : nullptr;
}

const char* read_element(Input& in, const char* at, const Node& node, Value& array) {
    return in.spend(at, sizeof(Value)) ? read_tree(in, at, node, array.as_array()->emplace_back())
                                       : nullptr;
}

/// Takes the object's end, or null.
const char* check_keys(Input& in, const char* at, const char* end, const Node& node,
                       const Value& object) {
    KeySet keys;
    for (const Value::Member& member : *object.as_object()) {
        if (end != nullptr && !keys.insert(member.key)) {
            return in.fail(at, node, ErrorCode::RepeatedKey, key_is_repeated(member.key));
        }
    }
    return end;
}

const char* read_wrapped(Input& in, const char* at, const Node& node, std::string_view name,
                         Value& wrapper) {
    if (!in.spend(at, sizeof(Value::Member) + name.size())) {
        return nullptr;
    }
    wrapper.set(type_key, name);
    return read_member(in, at, node, wrapper, content_key);
}

const char* read_untyped_array(Input& in, const char* at, const Node& node, Value& tree) {
    tree = Value::Array();
    std::size_t count = 0;
    for (at = in.count(at, 1, count); at != nullptr && count > 0; --count) {
        at = read_element(in, at, node, tree);
    }
    return at;
}

const char* read_untyped_object(Input& in, const char* at, const Node& node, Value& tree) {
    tree = Value::Members();
    const char* end = walk_members(in, at, [&](const char* next, const Child& member) {
        return read_member(in, next, member.type, tree, member.name);
    });
    return check_keys(in, at, end, node, tree);
}

const char* read_untyped(Input& in, const char* at, const Node& node, Value& tree) {
    std::uint64_t tag = 0;
    const char* after = in.choice(at, static_cast<std::uint64_t>(ValueTag::Pointer) + 1, tag);
    if (after == nullptr) {
        return nullptr;
    }
    std::string_view text;
    switch (static_cast<ValueTag>(tag)) {
    case ValueTag::Null: tree = nullptr; return after;
    case ValueTag::False:
    case ValueTag::True: tree = static_cast<ValueTag>(tag) == ValueTag::True; return after;
    case ValueTag::String:
        after = in.text(after, text);
        tree = text;
        return after;
    case ValueTag::Number:
        after = in.text(after, text);
        if (!is_number_literal(text)) {
            return in.fail_damaged(at, "a number is malformed");
        }
        tree = ValueAccess::number(text);
        return after;
    case ValueTag::Array:
        return in.enter(at, node) ? in.leave(read_untyped_array(in, after, node, tree)) : nullptr;
    case ValueTag::Object:
        return in.enter(at, node) ? in.leave(read_untyped_object(in, after, node, tree)) : nullptr;
    case ValueTag::Pointer: break;
    }
    return read_pointer_tree(in, after, node, tree);
}

std::string_view tag_value_of(const Node& node, std::string_view name) {
    return node.tag_value.empty() ? without_scopes(name) : node.tag_value;
}

/// Makes a value's tree that of the value with its tag. Passes on the value's end, or null.
const char* add_tag(Input& in, const char* end, const Tagging& tagging, std::string_view value,
                    Value& tree) {
    if (end == nullptr || !in.spend(end, 2 * sizeof(Value::Member) + tagging.key.size() +
                                             tagging.content.size() + value.size())) {
        return nullptr;
    }
    if (!tagging.content.empty()) {
        Value content = std::exchange(tree, Value::Members());
        tree.set(tagging.content, std::move(content));
    }
    if (Value::Members* members = tree.as_object();
        members != nullptr && tree.find(tagging.key) == nullptr) {
        members->insert(members->begin(), {std::string(tagging.key), value});
    }
    return end;
}

const char* read_fields_tree(Input& in, const char* at, const Node& node, Value& tree) {
    tree = Value::Members();
    if (const std::optional<std::uint64_t> id = in.link_id(at, node)) {
        tree.set(link_id_key, *id);
    }
    for (const Node::Version& version : node.versions) {
        Value* number = add_member(in, at, tree, version.key);
        if (number == nullptr) {
            return nullptr;
        }
        *number = version.number;
    }
    const char* end = walk_children(in, at, node, [&](const char* next, const Child& field) {
        return read_member(in, next, field.type, tree, field.name);
    });
    return node.has_extra || !node.versions.empty() ? check_keys(in, at, end, node, tree) : end;
}

const char* read_class_tree(Input& in, const char* at, const Node& node, Value& tree) {
    const bool is_array = node.spelling.is_as_array && !in.has_masks() && !in.link_id(at, node);
    at = read_fields_tree(in, at, node, tree);
    if (is_array) {
        Value::Array elements;
        for (Value::Member& member : *tree.as_object()) {
            elements.push_back(std::move(member.value));
        }
        tree = std::move(elements);
    }
    const Tagging& tagging = node.spelling.tagging;
    return tagging.key.empty() ? at : add_tag(in, at, tagging, tag_value_of(node, node.name), tree);
}

/// Whether JSON has the value of an Untagged variant with no wrapper.
bool is_usual(const Node& node, const Value& tree) {
    if (node.kind == NodeKind::Optional) {
        return tree.kind() == Value::Kind::Null || is_usual(node.element(), tree);
    }
    // The schema does not say whether it is a number or text there.
    if (node.kind == NodeKind::Duration) {
        return false;
    }
    const bool is_number_here = tree.kind() == Value::Kind::Number;
    return node.kind == NodeKind::Enum ? node.enumerators.empty() || !is_number_here
                                       : !is_number(node.kind) || is_number_here;
}

const char* read_alternative_tree(Input& in, const char* at, const Tagging& tagging,
                                  const Child& held, Value& tree) {
    at = read_wrapped(in, at, held.type, held.name, tree);
    if (at == nullptr || tagging == Tagging{} ||
        (tagging.is_untagged && !is_usual(held.type, *tree.find(content_key)))) {
        return at;
    }
    Value content = std::move(*tree.find(content_key));
    tree = tagging.is_untagged && held.name == "monostate" ? Value() : std::move(content);
    return tagging.is_untagged ? at
                               : add_tag(in, at, tagging, tag_value_of(held.type, held.name), tree);
}

const char* read_optional_tree(Input& in, const char* at, const Node& node, Value& tree) {
    bool is_set = false;
    at = in.flag(at, is_set);
    tree = nullptr;
    at = at != nullptr && is_set ? read_tree(in, at, node.element(), tree) : at;
    if (node.element().kind == NodeKind::Value && tree.kind() == Value::Kind::Null &&
        is_set != node.spelling.keeps_null) {
        tree = Value::Members{{std::string(type_key), is_set ? "value" : ""},
                              {std::string(content_key), {}}};
        return at != nullptr && in.spend(at, 2 * sizeof(Value::Member)) ? at : nullptr;
    }
    return at;
}

const char* read_map_tree(Input& in, const char* at, const Node& node, Value& tree) {
    tree = Value::Members();
    Value key;
    const char* end = walk_children(in, at, node, [&](const char* next, const Child& half) {
        if (half.index % 2 == 0) {
            return read_tree(in, next, half.type, key);
        }
        next = read_member(in, next, half.type, tree, key_text(key));
        if (next != nullptr) {
            Value::Member& entry = tree.as_object()->back();
            entry.key = escaped_map_key(std::move(entry.key), is_number_value(entry.value),
                                        half.type.kind != NodeKind::Value &&
                                            entry.value.kind() == Value::Kind::String);
        }
        return next;
    });
    return check_keys(in, at, end, node, tree);
}

const char* read_array_tree(Input& in, const char* at, const Node& node, Value& tree) {
    tree = Value::Array();
    return walk_children(in, at, node, [&](const char* next, const Child& element) {
        if (node.kind != NodeKind::Pairs) {
            return read_element(in, next, element.type, tree);
        }
        if (element.index % 2 == 0) {
            tree.as_array()->emplace_back(Value::Array());
        }
        return read_element(in, next, element.type, tree.as_array()->back());
    });
}

const char* read_scalar_tree(Input& in, const char* at, const Node& node, Value& tree) {
    const char* after = in.pass(at, size_of(node.stored_as));
    if (after == nullptr) {
        return nullptr;
    }
    std::string scratch;
    const auto name =
        node.kind == NodeKind::Enum ? enum_text_at(in, at, node, scratch) : std::nullopt;
    tree = name ? *name : number_at(node.stored_as, at);
    return in.problems().error() ? nullptr : after;
}

/// A Migrate function may ask it for the count too, as it would ask JSON that has no unit.
const char* read_duration_tree(Input& in, const char* at, const Node& node, Value& tree) {
    at = in.spend(at, sizeof(Value) + node.name.size()) ? read_tree(in, at, node.element(), tree)
                                                        : nullptr;
    if (at != nullptr && is_number(node.element().kind)) {
        tree = ValueAccess::with_other_reading(duration_text(tree, node.name), tree);
    }
    return at;
}

} // namespace

const char* read_pointer_tree(Input& in, const char* at, const Node& node, Value& tree) {
    PointerHead head;
    const char* content = in.pointer(at, head);
    if (content == nullptr || head.type == nullptr) {
        tree = Value();
        if (head.id != 0) {
            tree = Value::Members{{std::string(reference_key), in.id_in_tree(head.id)}};
            if (*at == static_cast<char>(PointerTag::OwningReference)) {
                tree.set(owner_key, true);
            }
        }
        return content;
    }
    if (head.is_level() && !in.enter(at, node)) {
        return nullptr;
    }
    tree = Value::Members();
    if (head.id != 0) {
        tree.set(id_key, in.id_in_tree(head.id));
    }
    const bool has_tag = !node.spelling.tagging.key.empty() && head.type->kind == NodeKind::Class;
    if (head.is_named && !has_tag) {
        at = read_wrapped(in, content, *head.type, head.name, tree);
    } else {
        at = head.id != 0 ? read_member(in, content, *head.type, tree, content_key)
                          : read_tree(in, content, *head.type, tree);
    }
    at = head.is_level() ? in.leave(at) : at;
    Value* further =
        Input::has_further_object(at, head) ? &tree.set(objects_key, Value::Array()) : nullptr;
    while (Input::has_further_object(at, head)) {
        at = in.enter(at, node)
                 ? in.leave(read_pointer_tree(in, at, node, further->as_array()->emplace_back()))
                 : nullptr;
    }
    return in.end_pointer(at, head);
}

std::optional<std::string_view> enum_text_at(Input& in, const char* at, const Node& node,
                                             std::string& scratch) {
    const std::uint64_t bits = load_bits(node.stored_as, at);
    const auto exact = std::ranges::lower_bound(node.by_bits, bits, {}, &EnumeratorInfo::bits);
    std::optional<std::string_view> text;
    if (exact != node.by_bits.end() && exact->bits == bits) {
        text = exact->name;
    } else if (node.is_flags && in.spend(at, node.enumerators.size())) {
        text = flags_text(node.enumerators, range_of(node.stored_as), bits, scratch);
    }
    return text && in.spend(at, text->size()) ? text : std::nullopt;
}

std::string key_text(const Value& key) {
    const std::string* text =
        key.as_string() != nullptr ? key.as_string() : ValueAccess::literal(key);
    return text != nullptr ? *text : std::to_string(key.as_bool() == true ? 1 : 0);
}

const char* read_tree(Input& in, const char* at, const Node& node, Value& tree) {
    bool is_set = false;
    std::string_view text;
    switch (node.kind) {
    case NodeKind::Boolean:
        at = in.flag(at, is_set);
        tree = is_set;
        return at;
    case NodeKind::String:
    case NodeKind::Bytes:
        at = in.text(at, text);
        tree = node.kind == NodeKind::Bytes ? encode_base64(text) : std::string(text);
        ValueAccess::set_form(tree, node.kind == NodeKind::Bytes ? ValueAccess::Form::Bytes
                                                                 : ValueAccess::Form::Plain);
        return at;
    case NodeKind::Value: return read_untyped(in, at, node, tree);
    case NodeKind::Pointer: return read_pointer_tree(in, at, node, tree);
    case NodeKind::Optional: return read_optional_tree(in, at, node, tree);
    case NodeKind::Duration: return read_duration_tree(in, at, node, tree);
    case NodeKind::List:
    case NodeKind::Array:
    case NodeKind::Tuple:
    case NodeKind::Pairs: return read_array_tree(in, at, node, tree);
    case NodeKind::Map: return read_map_tree(in, at, node, tree);
    case NodeKind::Class: return read_class_tree(in, at, node, tree);
    case NodeKind::Variant:
        tree = Value::Members();
        return walk_children(in, at, node, [&](const char* next, const Child& held) {
            return read_alternative_tree(in, next, node.spelling.tagging, held, tree);
        });
    default: return read_scalar_tree(in, at, node, tree);
    }
}

} // namespace reflgen::detail::binary
