#include "lock/look_up.hpp"

#include "model/type_names.hpp"

namespace reflgen::lock {

const TypeEntry& entry_of(const model::Schema& schema, const std::string& key) {
    return *schema.types.find(key);
}

bool answers_to(const model::StoredType& type, const std::string& name) {
    return type.name == name || std::ranges::any_of(type.aliases, [&](const std::string& alias) {
               return alias == name || model::full_alias(alias, type.name) == name;
           });
}

const TypeEntry* find_type(const model::Schema& schema, const std::string& name) {
    auto found = schema.types.find(name);
    if (found == schema.types.end()) {
        found = std::ranges::find_if(
            schema.types, [&](const TypeEntry& type) { return answers_to(type.second, name); });
    }
    return found != schema.types.end() ? &*found : nullptr;
}

std::vector<const TypeEntry*> hierarchy_of(const model::Schema& schema, const TypeEntry& type) {
    std::vector<const TypeEntry*> parts{&type};
    for (std::size_t done = 0; done < parts.size(); ++done) {
        for (const std::string& key : parts[done]->second.bases) {
            if (const TypeEntry* base = &entry_of(schema, key);
                std::ranges::count(parts, base) == 0) {
                parts.push_back(base);
            }
        }
    }
    return parts;
}

bool is_or_derives_from(const model::Schema& schema, const TypeEntry& type, const TypeEntry& base) {
    return std::ranges::count(hierarchy_of(schema, type), &base) > 0;
}

model::Shape shape_at_root(const TypeEntry& type) {
    const model::Shape& saved = type.second.saved_as;
    return saved.kind.empty() ? model::Shape{"type", {}, type.first} : saved;
}

FlatFields flat_fields(const model::Schema& schema, const TypeEntry& type) {
    FlatFields fields;
    for (const TypeEntry* part : hierarchy_of(schema, type)) {
        for (const auto& [name, field] : part->second.fields) {
            fields.insert({name, {field, part}});
        }
    }
    return fields;
}

model::Location place_of(const model::Schema& schema, const TypeEntry& type,
                         const std::string& member) {
    const model::Places& places = schema.places.at(type.first);
    const auto found = places.members.find(member);
    return found != places.members.end() ? found->second : places.type;
}

} // namespace reflgen::lock
