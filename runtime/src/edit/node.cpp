#include "edit/node.hpp"

#include "base/messages.hpp"
#include "codec/field_set.hpp"
#include "codec/keys.hpp"
#include "codec/names.hpp"
#include "codec/tags.hpp"
#include "codec/versions.hpp"
#include "reflect/members.hpp"
#include "reflect/stored_kind.hpp"
#include "reflect/type_index.hpp"
#include "json/strings.hpp"

#include <algorithm>

namespace reflgen::detail::edit {
namespace {

const TypeInfo* alternative(const TypeInfo& variant, const Result<std::size_t>& index) {
    return index ? &info_of(*variant.part_types[*index]) : nullptr;
}

/// Null unless just one alternative is written as such an array or object.
const TypeInfo* untagged_alternative(const TypeInfo& variant, std::string_view json) {
    const Kinds kind = only(is_array(json) ? Value::Kind::Array : Value::Kind::Object);
    const auto fits = [&](const Type* part) {
        return !is_monostate(info_of(*part)) && (usual_kinds(info_of(*part)) & kind).any();
    };
    return is_container(json) && std::ranges::count_if(variant.part_types, fits) == 1
               ? &info_of(**std::ranges::find_if(variant.part_types, fits))
               : nullptr;
}

const TypeInfo* find_named(const TypeInfo& holder, const std::string& name) {
    if (holder.shape == Shape::Variant) {
        return alternative(holder, find_alternative(holder, name));
    }
    return current_index(nullptr).find(name, holder.element_type);
}

const TypeInfo* find_tagged(const TypeInfo& holder, const std::string& tag) {
    if (holder.shape == Shape::Variant) {
        return alternative(holder, find_tagged_alternative(holder, tag));
    }
    const auto found = current_index(nullptr).find_tagged(tag, *holder.element_type);
    return found.size() == 1 ? found.front() : nullptr;
}

bool is_holder(const TypeInfo& type) {
    return type.shape == Shape::Pointer || type.shape == Shape::Variant;
}

} // namespace

Node::Node(std::string_view text, Slot slot)
    : json(text), parts(parts_of(text)), type(slot.type), is_pair(slot.is_pair),
      m_is_keyed_by_type(slot.is_keyed_by_type) {
    while (type != nullptr && (is_holder(*type) || is_a(Shape::Adapter) || is_a(Shape::Optional))) {
        type = is_holder(*type) ? enter_holder(*type) : type->element_type;
    }
    if (is_a(Shape::Link)) {
        is_reference = is_object(json);
        type = nullptr;
    }
    if (!is_a(Shape::Class)) {
        return;
    }
    const Tagging& tagging = type->spelling.tagging;
    if (!slot.is_content && !tagging.content.empty() && !member(parts, tagging.content).empty()) {
        m_tag_key = tagging.key;
        content_key = tagging.content;
        m_content = {std::exchange(type, nullptr), false, true};
    } else if (is_array(json)) {
        name_parts();
    }
}

/// Returns the type whose parts the text has, or null for a wrapper.
const TypeInfo* Node::enter_holder(const TypeInfo& holder) {
    const bool is_variant = holder.shape == Shape::Variant;
    const std::string_view tag_key = is_variant ? holder.spelling.tagging.key : tag_key_of(holder);
    const std::string_view name = member(parts, type_key);
    const auto wrap = [&](std::string_view key, const TypeInfo* held) {
        content_key = key;
        m_content = {held, m_is_keyed_by_type};
        return nullptr;
    };
    if (!is_variant && name.empty() && !member(parts, detail::content_key).empty()) {
        return wrap(detail::content_key, holder.is_polymorphic ? &holder : holder.element_type);
    }
    if (const std::string_view id = member(parts, reference_key); !id.empty() && is_digit(id[0])) {
        is_reference = true;
        return nullptr;
    }
    if (!is_variant && !holder.is_polymorphic) {
        return holder.element_type;
    }
    if (!name.empty()) {
        named_type = find_named(holder, text_of(name));
        if (!member(parts, detail::content_key).empty()) {
            return wrap(detail::content_key, named_type);
        }
        return named_type != nullptr && named_type->shape == Shape::Class ? named_type : nullptr;
    }
    if (const std::string_view tag = tag_key.empty() ? "" : member(parts, tag_key); !tag.empty()) {
        m_tag_key = tag_key;
        named_type = find_tagged(holder, text_of(tag));
        const std::string_view content = holder.spelling.tagging.content;
        return content.empty() ? named_type : wrap(content, named_type);
    }
    return is_variant ? untagged_alternative(holder, json) : holder.element_type;
}

void Node::name_parts() {
    auto part = parts.begin();
    for (const FieldInfo& stored : type->field_infos) {
        if (!stored.is_transient && part != parts.end()) {
            (part++)->key = stored.table->metadata.name;
        }
    }
}

const FieldInfo* Node::field(std::string_view key) const {
    if (!is_a(Shape::Class)) {
        return nullptr;
    }
    const std::uint32_t* position = key.find('\\') == std::string_view::npos
                                        ? find_loaded_field(*type, key, false)
                                        : find_loaded_field(*type, decoded(key), false);
    return position != nullptr ? &type->field_infos[*position] : nullptr;
}

Slot Node::slot_of(const Part& part) const {
    if (type == nullptr) {
        return !content_key.empty() && part.key == content_key ? m_content : Slot();
    }
    if (const FieldInfo* stored = field(part.key)) {
        return {stored->type, has_word(stored->table->metadata, "KeyByType"), false,
                stored->omit == Omit::Empty};
    }
    switch (type->shape) {
    case Shape::Class: return {type->extra ? &info_of(type_of<Value>()) : nullptr};
    case Shape::Value: return {type};
    case Shape::Sequence: return {type->element_type};
    case Shape::Set: return {type->key_type};
    case Shape::Map:
        if (is_pair && &part == parts.data()) {
            return {type->key_type};
        }
        return is_pair || is_object(json) ? Slot{type->element_type, m_is_keyed_by_type}
                                          : Slot{.type = type, .is_pair = true};
    case Shape::Tuple: {
        const auto index = static_cast<std::size_t>(&part - parts.data());
        return {index < type->part_types.size() ? &info_of(*type->part_types[index]) : nullptr};
    }
    default: return {};
    }
}

bool Node::is_like(const Node& other) const {
    return is_container(json) && is_container(other.json) && has_members() == other.has_members() &&
           (type != nullptr || !content_key.empty()) && type == other.type &&
           named_type == other.named_type && content_key == other.content_key;
}

bool Node::is_heading(std::string_view key) const {
    if (is_a(Shape::Class) &&
        (is_tag_key(*type, key) || (!type->versions.empty() && is_version_key(*type, key)))) {
        return true;
    }
    return (key == type_key && !is_a(Shape::Value)) || (!key.empty() && key == m_tag_key);
}

bool Node::is_key(std::string_view key) const {
    return is_a(Shape::Class) && type->key_field &&
           field(key) == &type->field_infos[*type->key_field];
}

Node Node::innermost() const {
    return content_key.empty() ? *this : Node(member(parts, content_key), m_content).innermost();
}

std::string_view Node::key_value() const {
    if (!content_key.empty()) {
        return Node(member(parts, content_key), m_content).key_value();
    }
    if (!is_a(Shape::Class) || !type->key_field || !is_container(json)) {
        return {};
    }
    const auto found =
        std::ranges::find_if(parts, [&](const Part& part) { return is_key(part.key); });
    // One that is left out has its default, which is the same for all.
    return found != parts.end() ? found->value : empty_key;
}

bool Node::is_list() const {
    return is_a(Shape::Sequence) && is_array(json) &&
           type->details<SequenceTable>().resize != nullptr;
}

std::string Node::identity_of(const Part& element) const {
    if (is_a(Shape::Map) && is_array(json) && !is_pair &&
        !type->details<MapTable>().allows_repeats) {
        const Parts halves = parts_of(element.value);
        return std::string(halves.empty() ? "" : halves.front().value);
    }
    if (!is_list() || !is_container(element.value)) {
        return {};
    }
    const Node node(element.value, slot_of(element));
    const std::string_view key = node.key_value();
    if (!m_is_keyed_by_type) {
        return std::string(key);
    }
    const TypeInfo* actual = node.named_type != nullptr ? node.named_type : node.innermost().type;
    // A type that is not registered goes by the name that the data has for it.
    const std::string name =
        actual != nullptr ? json::quote(actual->name()) : std::string(member(node.parts, type_key));
    return key.empty() ? name : '[' + name + ',' + std::string(key) + ']';
}

std::string wrapped_like(const Node& node, const Node& other) {
    if (other.content_key != content_key || !node.is_a(Shape::Class) || !is_container(node.json) ||
        node.named_type != other.named_type) {
        return {};
    }
    Builder wrapper(true);
    Builder content(true);
    const bool has_own_keys = is_object(node.json);
    for (const Part& part : has_own_keys ? node.parts : Parts()) {
        (part.key == type_key || part.key == id_key ? wrapper : content).add(part.key, part.value);
    }
    wrapper.add(content_key, has_own_keys ? content.finish() : std::string(node.json));
    return wrapper.finish();
}

std::string unwrapped_like(const Node& node, const Node& other) {
    if (node.content_key != content_key || !other.is_a(Shape::Class) ||
        (member(other.parts, type_key).empty() && member(other.parts, id_key).empty())) {
        return {};
    }
    const Node content = node.innermost();
    if (content.type != other.type || !takes_tag(*other.type)) {
        return {};
    }
    Builder flat(true);
    for (const Part& part : node.parts) {
        for (const Part& inner : part.key == content_key ? content.parts : Parts{part}) {
            flat.add(inner.key, inner.value);
        }
    }
    return flat.finish();
}

std::string_view or_empty_container(std::string_view json, Slot slot) {
    const StoredKind kind =
        json.empty() && slot.is_empty_if_absent ? stored_kind(*slot.type) : StoredKind::Opaque;
    if (kind == StoredKind::Map) {
        return "{}";
    }
    return kind == StoredKind::List || kind == StoredKind::Set ? "[]" : json;
}

void append_to_path(std::string& path, const Node& whole, const Part& part, std::size_t index) {
    if (whole.has_members()) {
        if (part.key != content_key) {
            append_key_to_path(path, decoded(part.key));
        }
    } else if (const std::string identity = whole.identity_of(part); identity.empty()) {
        append_index_to_path(path, index);
    } else {
        path += identity.starts_with('[')
                    ? identity
                    : (identity.starts_with('"') ? "[" : "[key ") + identity + ']';
    }
}

} // namespace reflgen::detail::edit
