// Variants and pointers: {"$typeName": ..., "$context": ...}. Each choice is an if/then, so that an
// editor completes the name first, and then the content of that type alone.
#include "reflect/spelling.hpp"
#include "reflect/supply.hpp"
#include "schema/definitions.hpp"

#include <reflgen/registry.hpp>

#include <set>

namespace reflgen::tool {
namespace {

using Types = std::vector<const Type*>;
using Names = std::vector<std::string>;

/// The names, other than the full one, by which the reader finds a type among its rivals.
struct OtherNames {
    Names shortened;
    Names old;
};

OtherNames other_names(const Type& type, const Registry& rivals) {
    const std::string_view full = type.name();
    const std::string_view scopes = full.substr(0, full.find('<'));
    std::set<std::string> tried{std::string(full)};
    const auto add = [&](Names& names, const std::string& name) {
        const Type* found = rivals.find(name);
        if (found != nullptr && *found == type && tried.insert(name).second) {
            names.emplace_back(name);
        }
    };
    OtherNames names;
    std::size_t own_name = 0;
    while (scopes.find("::", own_name) != std::string_view::npos) {
        own_name = scopes.find("::", own_name) + 2;
        add(names.shortened, std::string(full.substr(own_name)));
    }
    for (const std::string_view alias : aliases_of(type)) {
        add(names.old, std::string(alias));
        add(names.old, std::string(full.substr(0, own_name)).append(alias));
    }
    return names;
}

Value with_property(const char* key, Value schema) {
    return Members{{"properties", Members{{key, std::move(schema)}}}};
}

void append(Names& to, const Names& more) { to.insert(to.end(), more.begin(), more.end()); }

/// A wrapper that may name any of the choices. `rivals` holds them too.
Value wrapper_schema(const Types& choices, const Types& rivals, Definitions& definitions) {
    Registry registry;
    for (const Type* rival : rivals) {
        registry.add(*rival);
    }
    Array full;
    Array docs;
    OtherNames all_others;
    Array cases;
    for (const Type* type : choices) {
        full.emplace_back(type->name());
        docs.emplace_back(type->doc());
        const OtherNames others = other_names(*type, registry);
        append(all_others.shortened, others.shortened);
        append(all_others.old, others.old);

        Names names{std::string(type->name())};
        append(names, others.shortened);
        append(names, others.old);
        Value is_named = with_property("$typeName", unlisted_strings(names));
        is_named.set("required", Array{"$typeName"});
        cases.emplace_back(
            Members{{"if", std::move(is_named)},
                    {"then", with_property("$context", definitions.schema_of(*type))}});
    }

    Array names{Members{{"enum", std::move(full)}, {"enumDescriptions", std::move(docs)}}};
    if (!all_others.shortened.empty()) {
        names.push_back(unlisted_strings(all_others.shortened));
    }
    Value schema =
        Members{{"type", "object"},
                {"properties",
                 Members{{"$typeName", choices_or_old_names(std::move(names), all_others.old)},
                         {"$context", true}}},
                {"patternProperties",
                 Members{{R"(^\$(id|ref)$)", Members{{"type", "integer"}, {"minimum", 0}}},
                         {R"(^\$objects$)", Members{{"type", "array"}}},
                         {R"(^\$owner$)", Members{{"type", "boolean"}}},
                         {schema_key_pattern, true}}},
                {"additionalProperties", false}};
    if (!cases.empty()) {
        schema.set("allOf", std::move(cases));
    }
    return schema;
}

bool can_create(const Type* type) {
    return type != nullptr && detail::can_make(detail::info_of(*type));
}

/// What a pointer's wrapper must be when it has no "$typeName".
Value unnamed_rules(const detail::TypeInfo& pointer, Definitions& definitions) {
    Value rules = requiring("$typeName");
    if (const Type* base = pointer.element(); can_create(base)) {
        const Value holds_base = with_property("$context", definitions.schema_of(*base));
        rules = pointer.is_polymorphic ? either(requiring("$id"), holds_base, rules) : holds_base;
    }
    const bool shares =
        pointer.details<detail::PointerTable>().sharing != detail::Sharing::Unshared;
    const Value holds_null = with_property("$context", Members{{"type", "null"}});
    return either(requiring("$ref"), shares ? holds_null : false, rules);
}

Value has_no_wrapper_key() { return Members{{"patternProperties", without_wrapper_members()}}; }

/// A wrapper with a name then belongs to the variant.
bool points_at_variant(const Type& pointer) {
    return pointer.element() != nullptr && saved_type(*pointer.element()).kind() == Kind::Variant;
}

/// Matches the pointee's value when it is written with no wrapper.
Value is_bare(const detail::TypeInfo& pointer) {
    const Type* base = pointer.element();
    if (!pointer.is_polymorphic) {
        if (points_at_variant(pointer)) {
            return Members{{"anyOf", Array{has_no_wrapper_key(), requiring("$typeName")}}};
        }
        return has_no_wrapper_key();
    }
    // With none of the base's keys, it is a wrapper whose name is yet to be typed.
    Array has_a_field;
    for (const Field& field : detail::info_of(*base).field_views) {
        has_a_field.push_back(requiring(field.name()));
        for (const std::string_view alias : aliases_of(field)) {
            has_a_field.push_back(requiring(alias));
        }
    }
    if (has_a_field.empty()) {
        return false;
    }
    Value condition = has_no_wrapper_key();
    condition.set("anyOf", std::move(has_a_field));
    return condition;
}

} // namespace

Members without_wrapper_members() {
    return {{R"(^\$(typeName|context)$)", false},
            {R"(^\$(id|ref)$)", Members{{"not", Members{{"type", "number"}}}}}};
}

Value root_schema(const Type& type, Definitions& definitions) {
    const std::string_view key = detail::info_of(type).spelling.tagging.key;
    Types choices = type.kind() == Kind::Class && !key.empty() ? type.descendants() : Types();
    if (choices.empty()) {
        return definitions.schema_of(type);
    }
    choices.insert(choices.begin(), &type);
    std::erase_if(choices, [](const Type* choice) { return !can_create(choice); });
    return tagged_pointer_schema(
        key, choices, can_create(&type) ? definitions.schema_of(type) : false, definitions);
}

Value variant_schema(const Type& type, Definitions& definitions) {
    const Types alternatives(type.parts().begin(), type.parts().end());
    Value schema = wrapper_schema(alternatives, alternatives, definitions);
    schema.set("required", Array{"$typeName"});
    return detail::info_of(type).spelling.tagging == detail::Tagging{}
               ? schema
               : tagged_variant_schema(type, schema, definitions);
}

Value pointer_schema(const Type& type, Definitions& definitions) {
    const detail::TypeInfo& pointer = detail::info_of(type);
    const Type* base = type.element();
    Types derived = base != nullptr ? base->descendants() : Registry::global().types();
    if (base != nullptr) {
        derived.insert(derived.begin(), base);
    }
    Types choices = pointer.is_polymorphic ? derived : Types{base};
    std::erase_if(choices, [](const Type* choice) { return !can_create(choice); });

    Value wrapper = wrapper_schema(choices, derived, definitions);
    wrapper.set("if", requiring("$typeName"));
    wrapper.set("else", unnamed_rules(pointer, definitions));
    if (can_create(base)) {
        wrapper = either(is_bare(pointer), definitions.schema_of(*base), wrapper);
    }
    if (const std::string_view key = detail::tag_key_of(pointer); !key.empty()) {
        wrapper = tagged_pointer_schema(key, choices, wrapper, definitions);
    }
    return Members{{"if", definitions.empty_pointer()}, {"else", std::move(wrapper)}};
}

} // namespace reflgen::tool
