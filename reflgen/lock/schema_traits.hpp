// Lets the runtime read a lock, and keep a header's schema in the cache. The keys of a stored type
// are those of the lock, which must open for ever.
#pragma once

#include "lock/shapes.hpp"
#include "model/keys.hpp"
#include "model/schema.hpp"

namespace reflgen {

template <> struct AdapterTraits<model::Shape> {
    using Saved = Value;

    static Value save(const model::Shape& shape) { return lock::shape_to_value(shape); }

    static Result<void> load(model::Shape& shape, const Value& value) {
        return lock::shape_from_value(value).transform([&](const auto& read) { shape = read; });
    }
};

template <> struct StructTraits<model::StoredField> {
    static constexpr auto name = "field";
    static constexpr std::tuple fields{
        field("type", &model::StoredField::type),
        field("aliases", &model::StoredField::aliases),
        field("required", &model::StoredField::is_required),
        field("omit", &model::StoredField::omit),
        field("defaults", &model::StoredField::defaults),
    };
};

template <> struct StructTraits<model::StoredEnumerator> {
    static constexpr auto name = "enumerator";
    static constexpr std::tuple fields{
        field("value", &model::StoredEnumerator::value),
        field("aliases", &model::StoredEnumerator::aliases),
    };
};

template <> struct StructTraits<model::StoredType> {
    static constexpr auto name = "type";
    static constexpr std::tuple fields{
        field("kind", &model::StoredType::kind),
        field("name", &model::StoredType::name),
        field("aliases", &model::StoredType::aliases),
        field("indirect", &model::StoredType::is_indirect),
        field("saved_as", &model::StoredType::saved_as),
        field("abstract", &model::StoredType::is_abstract),
        field("version", &model::StoredType::version),
        field("migrates", &model::StoredType::migrates),
        field("extra", &model::StoredType::has_extra),
        field("transient", &model::StoredType::transient),
        field("bases", &model::StoredType::bases),
        field("tag", &model::StoredType::tag),
        field("content", &model::StoredType::content),
        field("tag_value", &model::StoredType::tag_value),
        field("array", &model::StoredType::array),
        field("fields", &model::StoredType::fields),
        field("underlying", &model::StoredType::underlying),
        field("flags", &model::StoredType::is_flags),
        field("as_number", &model::StoredType::is_as_number),
        field("fallback", &model::StoredType::fallback),
        field("enumerators", &model::StoredType::enumerators),
    };
};

} // namespace reflgen

REFLGEN_KEYS(reflgen::model::Location, file, line, column);
REFLGEN_KEYS(reflgen::model::Places, type, members);
REFLGEN_KEYS(reflgen::model::Schema, types, places);
REFLGEN_KEYS(reflgen::model::HeaderSchema, schema, polymorphic);
