#include "codec/tree_reader.hpp"
#include "patch/json_patch.hpp"
#include "patch/parts.hpp"
#include "reflect/construction.hpp"
#include "reflect/layout.hpp"
#include "reflect/stored_kind.hpp"
#include "reflect/visit.hpp"

namespace reflgen::detail {
namespace {

/// Nothing can point into one, and to read it runs none of the user's hooks.
bool is_scalar(const TypeInfo& type) {
    return type.shape == Shape::Optional
               ? is_scalar(*type.element_type)
               : type.is_std_string || (type.is_plain && type.shape < Shape::Class);
}

// In what these return, the type is null if they give up.

Pointee field_at(const TypeInfo& type, void* object, std::string_view key) {
    const std::uint32_t* position = type.members.find(key);
    if (position == nullptr || !has_open_fields(type) || !type.after_load.empty() ||
        takes_construction(type)) {
        return {};
    }
    const FieldInfo& field = type.field_infos[*position];
    return field.table->metadata.name == key && field.table->proxy == nullptr && !field.is_const &&
                   !field.is_transient
               ? Pointee{field.route.follow(object), field.type}
               : Pointee{};
}

Pointee entry_at(const TypeInfo& type, void* map, std::string_view text, const Context& context) {
    void* found = nullptr;
    if (type.details<MapTable>().has_default_order && is_scalar(*type.key_type) &&
        !text.starts_with('$')) {
        with_key(type, [&](void* key) {
            const bool is_its_spelling =
                key_from_text(*type.key_type, key, text, context) &&
                key_to_text(*type.key_type, key, context).value_or("$") == text;
            found = is_its_spelling ? type.details<MapTable>().find(map, key) : nullptr;
            return true;
        });
    }
    return {found, found != nullptr ? type.element_type : nullptr};
}

Pointee child_at(const Pointee& whole, const std::string& key, const Context& context) {
    const TypeInfo& type = *whole.type;
    const StoredKind kind = stored_kind(type);
    if (kind == StoredKind::Class) {
        return field_at(type, whole.object, key);
    }
    if (kind == StoredKind::Map) {
        return entry_at(type, whole.object, key, context);
    }
    if ((kind == StoredKind::List || kind == StoredKind::Array) && is_contiguous(type)) {
        const std::span<char> bytes = element_bytes(type, whole.object);
        const std::size_t stride = type.element_type->table.size;
        const std::optional<std::size_t> index =
            bytes.empty() ? std::nullopt : index_in(key, bytes.size() / stride - 1);
        return index ? Pointee{&bytes[*index * stride], type.element_type} : Pointee{};
    }
    const HeldPart held = held_part(type, whole.object);
    if (held.type != nullptr && !held.is_named) {
        return child_at(held, key, context);
    }
    return key == content_key ? Pointee{held.object, held.type} : Pointee{};
}

bool load(const Value& tree, Ref value) {
    return decode_tree(tree, value, {.strict = true}).has_value();
}

/// The scalar that an operation replaces, if the new value fits it.
Pointee target_of(const Value& operation, Pointee part, const Context& context) {
    const Value* name = operation.find("op");
    const Value* value = operation.find("value");
    const Result<Keys> path = pointer_in(operation, "path");
    if (name == nullptr || *name != "replace" || value == nullptr || !path) {
        return {};
    }
    for (auto key = path->begin(); key != path->end() && part.type != nullptr; ++key) {
        part = child_at(part, *key, context);
    }
    const auto try_out = [&](void* scratch) { return load(*value, Ref(scratch, *part.type)); };
    return part.type != nullptr && is_scalar(*part.type) && fill_owned(*part.type, try_out)
               ? part
               : Pointee{};
}

} // namespace

bool patch_parts(const TypeInfo& type, void* value, const Value& operations,
                 const Context& context) {
    const Value::Array* list = operations.as_array();
    if (list == nullptr) {
        return false;
    }
    std::vector<Pointee> targets;
    for (const Value& operation : *list) {
        if (targets.emplace_back(target_of(operation, {value, &type}, context)).type == nullptr) {
            return false;
        }
    }
    for (std::size_t index = 0; index < targets.size(); ++index) {
        load(*(*list)[index].find("value"), Ref(targets[index].object, *targets[index].type));
    }
    return true;
}

} // namespace reflgen::detail
