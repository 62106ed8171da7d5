// Variants and pointers that have Tag or Untagged.
#include "codec/tags.hpp"

#include "schema/definitions.hpp"

namespace reflgen::tool {
namespace {

/// Each choice is an if/then, so that an editor completes the tag first, and then that type's keys.
template <class SchemaOf>
Value by_tag(std::string_view key, const std::vector<const Type*>& choices, SchemaOf schema_of) {
    Array values;
    Array cases;
    for (const Type* type : choices) {
        values.push_back(tag_schema(*type));
        cases.emplace_back(
            Members{{"if", Members{{"properties", Members{{std::string(key), values.back()}}},
                                   {"required", Array{key}}}},
                    {"then", schema_of(*type)}});
    }
    if (choices.empty()) {
        return false;
    }
    return Members{
        {"type", "object"},
        {"required", Array{key}},
        {"properties", Members{{std::string(key), Members{{"anyOf", std::move(values)}}}}},
        {"allOf", std::move(cases)}};
}

Value is_object_with(std::string_view key) {
    return Members{{"type", "object"}, {"required", Array{key}}};
}

} // namespace

Value tag_schema(const Type& type) {
    std::vector<std::string> old_names;
    for (const std::string_view alias : aliases_of(type)) {
        old_names.emplace_back(detail::without_scopes(alias));
    }
    return choices_or_old_names(Array{Members{{"const", detail::info_of(type).tag_value}}},
                                old_names);
}

Value beside_tag_schema(const detail::Tagging& tagging, const Type& type, Value content) {
    const bool has_content = !detail::is_monostate(detail::info_of(type));
    return Members{{"type", "object"},
                   {"properties", Members{{std::string(tagging.key), tag_schema(type)},
                                          {std::string(tagging.content),
                                           has_content ? std::move(content) : true}}},
                   {"required", has_content ? Array{tagging.content} : Array{}},
                   {"patternProperties", Members{{schema_key_pattern, true}}},
                   {"additionalProperties", false}};
}

Value tagged_variant_schema(const Type& type, Value wrapper, Definitions& definitions) {
    const detail::TypeInfo& variant = detail::info_of(type);
    const detail::Tagging& tagging = variant.spelling.tagging;
    if (tagging.is_untagged) {
        Array choices;
        for (const Type* part : variant.part_types) {
            choices.push_back(detail::is_monostate(detail::info_of(*part))
                                  ? Members{{"type", "null"}}
                                  : definitions.schema_of(*part));
        }
        choices.push_back(std::move(wrapper));
        return Members{{"anyOf", std::move(choices)}};
    }
    return either(is_object_with("$typeName"), std::move(wrapper),
                  by_tag(tagging.key, variant.part_types, [&](const Type& part) {
                      if (!tagging.content.empty()) {
                          return beside_tag_schema(tagging, part, definitions.schema_of(part));
                      }
                      return detail::takes_tag(detail::info_of(part))
                                 ? class_schema(part, definitions, tagging.key)
                                 : false;
                  }));
}

Value tagged_pointer_schema(std::string_view key, const std::vector<const Type*>& choices,
                            Value wrapper, Definitions& definitions) {
    const Value object =
        by_tag(key, choices, [&](const Type& type) { return definitions.schema_of(type); });
    const Value is_shared = Members{{"type", "object"},
                                    {"required", Array{"$id", "$context"}},
                                    {"not", requiring("$typeName")}};
    return either(is_object_with(key), object,
                  either(is_shared, Members{{"properties", Members{{"$context", object}}}},
                         std::move(wrapper)));
}

} // namespace reflgen::tool
