// Classes: their fields, old names, defaults and versions.
#include "base/messages.hpp"
#include "codec/field_set.hpp"
#include "guarded.hpp"
#include "reflect/integers.hpp"
#include "reflect/type_info.hpp"
#include "schema/definitions.hpp"

#include <reflgen/json.hpp>
#include <reflgen/object.hpp>

#include <optional>
#include <set>

namespace reflgen::tool {
namespace {

/// Empty if it cannot be saved, as when an adapter lacks its context.
std::optional<Value> saved_value(Ref field, const Context& context) {
    const Result<std::string> text =
        guarded([&] { return json::write(field, {.sort_unordered = true, .context = context}); });
    // A shared object's number is not free to use elsewhere in a file.
    const bool is_usable = text && text->find(R"("$id":)") == std::string::npos;
    return is_usable ? std::optional(parsed(*text)) : std::nullopt;
}

/// The tables do not give a bit-field's width, but it refuses what does not fit.
detail::IntegerRange bit_field_range(Ref field) {
    detail::IntegerRange range = detail::range_of(detail::info_of(field.type()).shape);
    while (range.max > 0 && !field.set(range.max)) {
        range.max /= 2;
    }
    while (range.min < 0 && !field.set(range.min)) {
        range.min /= 2;
    }
    return range;
}

/// No generator has checked the words that StructTraits give.
void add_bound(Value& schema, const char* key, std::optional<std::string_view> word) {
    if (word && detail::is_number_literal(*word)) {
        schema.set(key, parsed(*word));
    }
}

/// `value` is the field in a default object, if the class has one. It may be changed.
Value field_schema(const Field& field, const std::optional<Ref>& value, Definitions& definitions) {
    const std::optional<Value> initial = value && !field.property("Required")
                                             ? saved_value(*value, definitions.context())
                                             : std::nullopt;
    const bool is_bit_field =
        value && value->data() == nullptr && field.type().kind() == Kind::Integer;
    Value schema = definitions.schema_of(field.type());
    if (is_bit_field) {
        schema = Members{{"allOf", Array{integer_schema(bit_field_range(*value))}}};
    }
    describe(schema, field);
    if (initial) {
        schema.set("default", *initial);
    }
    add_bound(schema, "minimum", field.property("Min"));
    add_bound(schema, "maximum", field.property("Max"));
    if (field.property("ReadOnly")) {
        schema.set("readOnly", true);
    }
    return schema;
}

/// What an object's keys must be, as it is put together.
struct Keys {
    Members properties;
    Array required;
    Array rules;
};

void add_field(Keys& keys, const Field& field, const Value& schema) {
    keys.properties.push_back({std::string(field.name()), schema});
    Array spellings{requiring(field.name())};
    for (const std::string_view alias : aliases_of(field)) {
        keys.properties.push_back({std::string(alias), schema});
        deprecate(keys.properties.back().value,
                  "An old name of " + detail::in_quotes(field.name()) + '.');
        // A field is given once, under one of its names.
        keys.rules.emplace_back(Members{{"if", requiring(alias)},
                                        {"then", Members{{"not", Members{{"anyOf", spellings}}}}}});
        spellings.push_back(requiring(alias));
    }
    if (field.property("Required") && spellings.size() == 1) {
        keys.required.emplace_back(field.name());
    } else if (field.property("Required")) {
        keys.rules.emplace_back(Members{{"anyOf", std::move(spellings)}});
    }
}

/// The object as today's code writes it.
Value current_shape(const detail::TypeInfo& type, Keys keys, Definitions& definitions) {
    Result<Object> fresh = guarded([&] { return type.create(); });
    for (const Field& field : type.field_views) {
        if (!field.property("Transient")) {
            const std::optional<Ref> value =
                fresh ? std::optional(*fresh->ref().field(field)) : std::nullopt;
            add_field(keys, field, field_schema(field, value, definitions));
        } else if (type.extra) {
            keys.properties.push_back({std::string(field.name()), false});
        }
    }
    Members patterns{{schema_key_pattern, true}};
    // An Extra takes any other value.
    patterns.push_back(
        {R"(^\$linkId$)", parsed(type.extra ? R"({"minimum": 0, "multipleOf": 1})"
                                            : R"({"minimum": 0, "type": "integer"})")});
    if (!type.property("Version") || type.property("Version") == "0") {
        const Members is_zero{{"const", 0}};
        const Members is_zero_or_text{{"if", Members{{"type", "number"}}}, {"then", is_zero}};
        patterns.push_back(
            {R"(^\$version$)", type.extra && type.versions.empty() ? is_zero_or_text : is_zero});
    }
    if (type.extra) {
        std::ranges::move(without_wrapper_members(), std::back_inserter(patterns));
    }
    Value schema = Members{{"type", "object"},
                           {"properties", std::move(keys.properties)},
                           {"patternProperties", std::move(patterns)},
                           {"additionalProperties", type.extra.has_value()}};
    if (!keys.required.empty()) {
        schema.set("required", std::move(keys.required));
    }
    if (!keys.rules.empty()) {
        schema.set("allOf", std::move(keys.rules));
    }
    return schema;
}

Value array_schema(const detail::TypeInfo& type, const Value& object) {
    Array items;
    for (const Field& field : type.field_views) {
        if (!field.property("Transient")) {
            items.push_back(*object.find("properties")->find(field.name()));
        }
    }
    const detail::ArrayLength length = detail::array_length(type);
    Value schema =
        Members{{"type", "array"}, {"minItems", length.least}, {"maxItems", length.most}};
    if (!items.empty()) {
        schema.set("prefixItems", std::move(items));
    }
    return schema;
}

Value object_schema(const Type& type, const std::set<std::string_view>& tag_keys,
                    Definitions& definitions) {
    Keys versions;
    for (const std::string_view key : tag_keys) {
        if (!key.empty()) {
            versions.properties.push_back({std::string(key), tag_schema(type)});
        }
    }
    Keys when_current;
    for (const detail::VersionInfo& version : detail::info_of(type).versions) {
        Value number = integer_schema({0, version.number});
        number.set("default", version.number);
        if (version.migrate != nullptr) {
            when_current.required.emplace_back(version.key);
            when_current.properties.push_back({version.key, Members{{"const", version.number}}});
        } else {
            number.set("const", version.number);
            versions.required.emplace_back(version.key);
        }
        versions.properties.push_back({version.key, std::move(number)});
    }
    Value schema = current_shape(detail::info_of(type), versions, definitions);
    if (!when_current.required.empty()) {
        // Only the migration function knows what older data looks like.
        schema = Members{{"type", "object"},
                         {"properties", std::move(versions.properties)},
                         {"required", std::move(versions.required)},
                         {"if", Members{{"required", std::move(when_current.required)},
                                        {"properties", std::move(when_current.properties)}}},
                         {"then", std::move(schema)}};
    }
    return schema;
}

} // namespace

Value class_schema(const Type& type, Definitions& definitions, std::string_view tag_key) {
    const detail::Spelling& spelling = detail::info_of(type).spelling;
    const detail::Tagging& tagging = spelling.tagging;
    Value schema =
        object_schema(type, {tag_key, tagging.content.empty() ? tagging.key : ""}, definitions);
    if (!tagging.content.empty()) {
        schema = either(Members{{"required", Array{tagging.key, tagging.content}}},
                        beside_tag_schema(tagging, type, schema), schema);
    } else if (spelling.is_as_array && schema.find("if") == nullptr) {
        schema = either(Members{{"type", "object"}}, schema,
                        array_schema(detail::info_of(type), schema));
    }
    describe(schema, type);
    return schema;
}

} // namespace reflgen::tool
