#include "codec/tags.hpp"

#include "base/messages.hpp"
#include "codec/keys.hpp"
#include "codec/names.hpp"
#include "reflect/enum_text.hpp"
#include "reflect/stored_kind.hpp"
#include "reflect/type_index.hpp"
#include "reflect/visit.hpp"

#include <algorithm>
#include <cmath>

namespace reflgen::detail {
namespace {

bool is_transparent(const TypeInfo& type) {
    const StoredKind kind = stored_kind(type);
    return kind == StoredKind::Adapter || kind == StoredKind::Optional || kind == StoredKind::Box;
}

const TypeInfo& innermost(const TypeInfo& type) {
    const TypeInfo* inner = &type;
    while (is_transparent(*inner)) {
        inner = inner->element_type;
    }
    return *inner;
}

bool is_named_enum(const TypeInfo& type) {
    return type.shape == Shape::Enum && !type.spelling.is_as_number && !type.enumerators.empty();
}

} // namespace

Result<std::size_t> find_tagged_alternative(const TypeInfo& variant, std::string_view value) {
    const std::vector<const Type*>& parts = variant.part_types;
    auto found =
        std::ranges::find(parts, value, [](const Type* part) { return info_of(*part).tag_value; });
    if (found == parts.end()) {
        found = std::ranges::find_if(
            parts, [&](const Type* part) { return answers_to_tag(info_of(*part), value); });
    }
    if (found != parts.end()) {
        return static_cast<std::size_t>(found - parts.begin());
    }
    return find_alternative(variant, value).or_else([&](const Error&) -> Result<std::size_t> {
        return Error(ErrorCode::UnknownType, "unknown " + in_quotes(variant.spelling.tagging.key) +
                                                 ' ' + in_quotes(value) +
                                                 expected_tag_values(parts));
    });
}

std::string expected_tag_values(const std::vector<const Type*>& types) {
    std::vector<std::string_view> values(types.size());
    std::ranges::transform(types, values.begin(),
                           [](const Type* type) { return info_of(*type).tag_value; });
    return values.empty() ? "" : "; expected " + choices(values);
}

std::string tag_is_missing(std::string_view key, const std::vector<const Type*>& types) {
    return in_quotes(key) + " is missing" + expected_tag_values(types);
}

Result<void> check_tag_is_unique(const TypeInfo& pointer, const TypeInfo& type) {
    const auto rivals = current_index(nullptr).find_tagged(type.tag_value, *pointer.element_type);
    if (rivals.size() > 1) {
        return Error(ErrorCode::Conflict, std::string(rivals[0]->name()) + " and " +
                                              std::string(rivals[1]->name()) +
                                              " both have the tag " + in_quotes(type.tag_value) +
                                              "; give one a TagValue");
    }
    return {};
}

Kinds usual_kinds(const TypeInfo& type) {
    using Stored = StoredKind;
    using enum Value::Kind;
    switch (stored_kind(type)) {
    case Stored::Opaque: break;
    case Stored::Value: return Kinds().set();
    case Stored::Boolean: return only(Boolean);
    case Stored::Integer:
    case Stored::Float: return only(Number);
    case Stored::String:
    case Stored::Bytes: return only(String);
    case Stored::Enum: return only(is_named_enum(type) ? String : Number);
    case Stored::Duration: return only(type.spelling.is_as_number ? Number : String);
    case Stored::Class: return only(type.spelling.is_as_array ? Array : Object);
    case Stored::List:
    case Stored::Array:
    case Stored::Tuple:
    case Stored::Set:
    case Stored::Pairs: return only(Array);
    case Stored::Map:
    case Stored::Variant: return only(Object);
    case Stored::Optional:
    case Stored::Box: return only(Null) | usual_kinds(*type.element_type);
    case Stored::Pointer:
        return only(Null) | only(Object) |
               (type.is_polymorphic ? Kinds() : usual_kinds(*type.element_type));
    case Stored::Link: return only(Null) | only(Object);
    case Stored::Adapter: return usual_kinds(*type.element_type);
    }
    return {};
}

std::string spelled_map_key(std::string key, const TypeInfo& type, const void* value) {
    if (type.shape == Shape::Value) {
        return escaped_map_key(std::move(key), is_number_value(*static_cast<const Value*>(value)),
                               false);
    }
    const TypeInfo& inner =
        innermost(type.shape == Shape::Pointer && !type.is_polymorphic ? *type.element_type : type);
    Kinds kinds = usual_kinds(type);
    for (const Type* part :
         inner.spelling.tagging.is_untagged ? inner.part_types : std::vector<const Type*>()) {
        kinds |= usual_kinds(info_of(*part));
    }
    // An enum's value may have no name, and a float may be "NaN".
    const bool is_either = inner.shape == Shape::Enum || stored_kind(inner) == StoredKind::Float;
    return escaped_map_key(std::move(key), is_either || (kinds & only(Value::Kind::Number)).any(),
                           is_either || (kinds & only(Value::Kind::String)).any());
}

bool has_usual_kind(const TypeInfo& type, const void* value, const Context& context) {
    if (type.shape == Shape::Float || type.shape == Shape::Double) {
        return type.shape == Shape::Float ? std::isfinite(load_value<float>(value))
                                          : std::isfinite(load_value<double>(value));
    }
    if (is_named_enum(type)) {
        std::string scratch;
        return enum_text(type, load_integer(type.element_type->shape, value), scratch).has_value();
    }
    if (!is_transparent(type) || innermost(type).shape > Shape::Enum ||
        innermost(type).shape == Shape::String) {
        return true;
    }
    if (type.shape != Shape::Adapter) {
        const void* held = type.shape == Shape::Optional ? optional_value(type, value)
                                                         : pointee_of(type, value).object;
        return held == nullptr || has_usual_kind(*type.element_type, held, context);
    }
    bool is_usual = true;
    static_cast<void>(with_saved(type, value, context, [&](void* saved) {
        return is_usual = has_usual_kind(*type.element_type, saved, context);
    }));
    return is_usual;
}

std::string kinds_text(Kinds kinds) {
    constexpr std::array names{"null",     "true or false", "a number",
                               "a string", "an array",      "an object"};
    std::string text;
    for (std::size_t kind = 0; kind < names.size(); ++kind) {
        if (kinds[kind]) {
            const char* separator = kinds.reset(kind).none() ? " or " : ", ";
            text.append(text.empty() ? "" : separator).append(names.at(kind));
        }
    }
    return text;
}

const TypeInfo* class_behind(const TypeInfo& type) {
    const TypeInfo& inner = innermost(type);
    return inner.shape == Shape::Class && inner.spelling.tagging.content.empty() ? &inner : nullptr;
}

bool rules_out(const TypeInfo& type, const TypeInfo& other) {
    return std::ranges::any_of(type.field_infos, [&](const FieldInfo& field) {
        return field.is_required && other.members.find(field.table->metadata.name) == nullptr;
    });
}

std::string has_no_required_keys(const TypeInfo& variant) {
    std::string text = "the object has the required keys of no alternative";
    for (const Type* part : variant.part_types) {
        const TypeInfo* type = class_behind(info_of(*part));
        std::string keys;
        for (std::size_t at = 0; type != nullptr && at < type->field_infos.size(); ++at) {
            if (type->field_infos[at].is_required) {
                keys += (keys.empty() ? "" : ", ") + in_quotes(type->field_views[at].name());
            }
        }
        text += keys.empty() ? "" : "; " + std::string(type->name()) + " needs " + keys;
    }
    return text;
}

} // namespace reflgen::detail
