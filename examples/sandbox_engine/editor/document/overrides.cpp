#include "editor/document/overrides.hpp"

#include "function/framework/objects.hpp"
#include "function/transform/transform_component.hpp"

#include <reflgen/compare.hpp>

#include <set>

namespace sandbox {
namespace {

using Origin = ComponentEntry::Origin;

std::set<std::string> types_in_definition(AssetManager& assets, const std::string& url) {
    std::set<std::string> names;
    for (const reflgen::Ptr<Component>& component : components_of(load_definition(assets, url))) {
        names.insert(type_name_of(component));
    }
    names.erase("");
    return names;
}

bool is_as_inherited(const ObjectRecord::Slot& slot, const std::optional<reflgen::Ref>& value) {
    if (slot.inherited == nullptr || slot.kept.unknown() != nullptr) {
        return false;
    }
    const reflgen::Result<reflgen::Ref> given = reflgen::Ref{*slot.inherited}.value();
    return !value || (given && reflgen::equal(*value, *given));
}

void add_differences(reflgen::Ref given, reflgen::Ref own, const std::string& prefix,
                     OverriddenFields& found) {
    const reflgen::Kind kind = own.type().kind();
    if (kind == reflgen::Kind::Pointer || kind == reflgen::Kind::Optional ||
        kind == reflgen::Kind::Variant) {
        // Shared objects may form a cycle.
        if (given.has_value() && own.has_value() && !own.owner() &&
            given.value()->type() == own.value()->type()) {
            add_differences(*given.value(), *own.value(), prefix, found);
        }
        return;
    }
    for (const reflgen::Field& field : own.type().fields()) {
        const reflgen::Result<reflgen::Ref> was = given.field(field);
        const reflgen::Result<reflgen::Ref> is = own.field(field);
        if (was && is && !field.property("Transient") && !reflgen::equal(*was, *is)) {
            const std::string path = prefix + std::string(field.name());
            found[{is->data(), &field}] = path;
            add_differences(*was, *is, path + '.', found);
        }
    }
}

} // namespace

std::vector<ComponentEntry> list_components(GameObject object) {
    const ObjectRecord& record = record_of(object);
    std::set<std::string> unmatched =
        types_in_definition(object.world().assets(), record.definition_url);
    const std::string_view first = reflgen::type_of<TransformComponent>().name();
    std::map<std::pair<bool, std::string>, ComponentEntry> sorted;
    for (const ObjectRecord::Slot& slot : record.slots) {
        ComponentEntry entry{type_name_of(slot), Origin::Added};
        if (slot.type != nullptr) {
            entry.value = object.tryGetComponent(entry.type_name);
        }
        if (unmatched.erase(entry.type_name) > 0) {
            entry.origin =
                !record.overrides.contains(entry.type_name) && is_as_inherited(slot, entry.value)
                    ? Origin::Inherited
                    : Origin::Overridden;
        }
        if (!entry.type_name.empty()) {
            sorted.try_emplace({entry.type_name != first, entry.type_name}, entry);
        }
    }
    for (const std::string& name : unmatched) {
        sorted.try_emplace({name != first, name}, ComponentEntry{name, Origin::Removed});
    }
    std::vector<ComponentEntry> entries;
    entries.reserve(sorted.size());
    for (auto& [order, entry] : sorted) {
        entries.push_back(std::move(entry));
    }
    return entries;
}

OverriddenFields overridden_fields(GameObject object, const ComponentEntry& component) {
    OverriddenFields found;
    const reflgen::Ptr<Component>* given =
        find_component(load_definition(object.world().assets(), record_of(object).definition_url),
                       component.type_name);
    if (component.origin == Origin::Overridden && component.value && given != nullptr && *given) {
        add_differences(*reflgen::Ref{*given}.value(), *component.value, "", found);
    }
    return found;
}

} // namespace sandbox
