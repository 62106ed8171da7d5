// Sequences, tuples and maps.
#include "reflect/integers.hpp"
#include "reflect/stored_kind.hpp"
#include "schema/definitions.hpp"

#include <array>

namespace reflgen::tool {
namespace {

Value key_schema(const Type& key, Definitions& definitions) {
    if (key.kind() == Kind::Adapter) {
        return detail::info_of(key).unit.empty() ? key_schema(*key.element(), definitions)
                                                 : duration_schema(key);
    }
    if (key.kind() != Kind::Integer) {
        return definitions.schema_of(key);
    }
    const bool is_signed = detail::range_of(detail::info_of(key).shape).min < 0;
    return Members{{"pattern", is_signed ? "^-?(0|[1-9][0-9]*)$" : "^(0|[1-9][0-9]*)$"}};
}

} // namespace

Value sequence_schema(const Type& type, Definitions& definitions) {
    const detail::TypeInfo& info = detail::info_of(type);
    if (stored_kind(info) == detail::StoredKind::Bytes) {
        return Members{{"type", "string"},
                       {"contentEncoding", "base64"},
                       {"pattern", "^[A-Za-z0-9+/]*={0,2}$"}};
    }
    Value schema = Members{{"type", "array"}, {"items", definitions.schema_of(*type.element())}};
    if (type.kind() == Kind::Array) {
        const std::size_t size = info.details<detail::SequenceTable>().fixed_size;
        schema.set("minItems", size);
        schema.set("maxItems", size);
    } else if (type.kind() == Kind::Set && !info.details<detail::MapTable>().allows_repeats) {
        schema.set("uniqueItems", true);
    }
    return schema;
}

Value tuple_schema(std::span<const Type* const> parts, Definitions& definitions) {
    Value schema =
        Members{{"type", "array"}, {"minItems", parts.size()}, {"maxItems", parts.size()}};
    Array items;
    for (const Type* part : parts) {
        items.push_back(definitions.schema_of(*part));
    }
    if (!items.empty()) {
        schema.set("prefixItems", std::move(items));
    }
    return schema;
}

/// The reader takes pairs for any map, and an object if the keys can be text.
Value map_schema(const Type& type, Definitions& definitions) {
    const std::array pair{type.key(), type.element()};
    const Value pairs = Members{{"type", "array"}, {"items", tuple_schema(pair, definitions)}};
    if (!detail::is_text_key(detail::info_of(*type.key()))) {
        return either(Members{{"const", Members{}}}, true, pairs);
    }
    const Type& key = saved_type(*type.key());
    const Value mapped = definitions.schema_of(*type.element());
    Value schema =
        Members{{"type", "object"},
                {"propertyNames", Members{{"if", Members{{"const", "$schema"}}},
                                          {"else", key_schema(*type.key(), definitions)}}},
                {"patternProperties", Members{{schema_key_pattern, true}}},
                {"additionalProperties", mapped}};
    // Editors complete only the keys that are listed here.
    Members listed;
    for (const Enumerator& enumerator : key.enumerators()) {
        listed.push_back({std::string(enumerator.name()), mapped});
        describe(listed.back().value, enumerator);
    }
    if (!listed.empty()) {
        schema.set("properties", std::move(listed));
    }
    return either(Members{{"type", "array"}}, pairs, schema);
}

} // namespace reflgen::tool
