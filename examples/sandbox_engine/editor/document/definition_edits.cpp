#include "editor/document/definition_edits.hpp"

#include "editor/document/edits.hpp"
#include "editor/document/names.hpp"
#include "function/framework/objects.hpp"
#include "function/framework/overrides.hpp"
#include "function/transform/transform_component.hpp"

#include <reflgen/compare.hpp>
#include <reflgen/overrides.hpp>
#include <reflgen/registry.hpp>

namespace sandbox::edit {
namespace {

using ComponentPtr = reflgen::Ptr<Component>;

const ObjectDefinitionRes* definition_of(GameObject object) {
    return load_definition(object.world().assets(), record_of(object).definition_url);
}

std::string title_of(const Part& part) {
    return part.type_name + (part.path.empty() ? "" : "." + part.path);
}

/// A list cannot be initialized with one, which only moves.
std::vector<ObjectEdit> edit_to(const ObjectId& id, ObjectInstanceRes instance) {
    std::vector<ObjectEdit> edits;
    edits.push_back({id, std::move(instance)});
    return edits;
}

/// The instance then says nothing of this type.
void forget(ObjectInstanceRes& instance, const std::string& type_name) {
    const reflgen::Type* type = reflgen::find_type(type_name);
    const auto names_it = [&](const std::string& name) {
        return name == type_name || (type != nullptr && reflgen::find_type(name) == type);
    };
    std::erase_if(instance.m_overrides, [&](const auto& entry) { return names_it(entry.first); });
    for (const ComponentPtr& own : instance.m_instanced_components) {
        if (auto* omitted = own.as<OmittedComponents>()) {
            std::erase_if(omitted->m_types, names_it);
        }
    }
    std::erase_if(instance.m_instanced_components, [&](const ComponentPtr& own) {
        const auto* omitted = own.as<OmittedComponents>();
        return omitted != nullptr ? omitted->m_types.empty() : is_called(own, type_name);
    });
}

reflgen::Result<void> copy_field(reflgen::Ref from, reflgen::Ref to, const std::string& path) {
    const reflgen::Result<reflgen::Ref> source = from.at(path);
    const reflgen::Result<reflgen::Ref> target = source ? to.at(path) : source;
    return target ? target->set(*source) : target.error();
}

/// The instance keeps what still differs, and from now on inherits the rest.
reflgen::Result<void> inherit_from(ObjectInstanceRes& instance, const ComponentPtr& given,
                                   reflgen::Ref live) {
    return reflgen::overrides(*reflgen::Ref{given}.value(), live)
        .transform([&](reflgen::Value rest) {
            forget(instance, type_name_of(given));
            if (rest.kind() != reflgen::Value::Kind::Null) {
                instance.m_overrides[type_name_of(given)] = std::move(rest);
            }
        });
}

reflgen::Result<void> move_to_definition(GameObject object, const Part& part,
                                         ObjectInstanceRes& instance,
                                         ObjectDefinitionRes& definition) {
    std::vector<ComponentPtr>& components = definition.m_components;
    const auto is_it = [&](const auto& entry) { return type_name_of(entry) == part.type_name; };
    const auto given = std::ranges::find_if(components, is_it);
    const std::optional<reflgen::Ref> live = object.tryGetComponent(part.type_name);
    if (!live) {
        if (std::ranges::any_of(record_of(object).slots, is_it)) {
            return reflgen::Error("the type " + part.type_name + " is not loaded");
        }
        std::erase_if(components, is_it);
        forget(instance, part.type_name);
        return {};
    }
    if (given == components.end() || !*given) {
        return copy_of(object, live->type()).transform([&](ComponentPtr copy) {
            components.push_back(std::move(copy));
            forget(instance, part.type_name);
        });
    }
    return copy_field(*live, *reflgen::Ref{*given}.value(), part.path).and_then([&] {
        return inherit_from(instance, *given, *live);
    });
}

} // namespace

reflgen::Result<void> revert(Document& document, const Part& part) {
    reflgen::Result<ObjectInstanceRes> instance = begin(document, part.object);
    if (!instance) {
        return instance.error();
    }
    const GameObject object = document.world().find_by_id(part.object);
    const ComponentPtr* given = find_component(definition_of(object), part.type_name);
    if (given == nullptr) {
        return reflgen::Error(about(object.name(), "its definition has no " + part.type_name));
    }
    const std::optional<reflgen::Ref> live = object.tryGetComponent(part.type_name);
    if (part.path.empty() || !live || !*given) {
        forget(*instance, part.type_name);
    } else if (auto reverted =
                   copy_field(*reflgen::Ref{*given}.value(), *live, part.path).and_then([&] {
                       return inherit_from(*instance, *given, *live);
                   });
               !reverted) {
        return reverted;
    }
    return document.commit("Revert " + title_of(part), edit_to(part.object, *std::move(instance)));
}

reflgen::Result<void> apply(Document& document, const Part& part) {
    reflgen::Result<ObjectInstanceRes> instance = begin(document, part.object);
    if (!instance) {
        return instance.error();
    }
    const GameObject object = document.world().find_by_id(part.object);
    if (definition_of(object) == nullptr) {
        return reflgen::Error(about(object.name(), "it has no definition that loads"));
    }
    reflgen::Result<ObjectDefinitionRes> definition = reflgen::clone(*definition_of(object));
    const auto before = definition ? reflgen::json::write(*definition) : definition.error();
    const auto moved =
        before ? move_to_definition(object, part, *instance, *definition) : before.error();
    const auto after = moved ? reflgen::json::write(*definition) : moved.error();
    if (!after) {
        return after.error();
    }
    DefinitionChange change{instance->m_definition, *before, *after};
    return document.commit("Apply " + title_of(part), edit_to(part.object, *std::move(instance)),
                           std::move(change));
}

reflgen::Result<void> make_definition(Document& document, const ObjectId& id,
                                      const std::string& url) {
    const AssetManager& assets = document.world().assets();
    reflgen::Result<ObjectInstanceRes> instance =
        path_for_new_file(assets, url).and_then([&](const auto& /*path*/) {
            return begin(document, id);
        });
    if (!instance) {
        return instance.error();
    }
    const GameObject object = document.world().find_by_id(id);
    ObjectDefinitionRes definition;
    instance->m_definition = url;
    instance->m_overrides.clear();
    instance->m_instanced_components.clear();
    for (const ObjectRecord::Slot& slot : record_of(object).slots) {
        if (slot.type == nullptr || record_of(object).is_broken) {
            return reflgen::Error(about(object.name(), "some of its components are not loaded"));
        }
        reflgen::Result<ComponentPtr> copy = copy_of(object, *slot.type);
        // Where it stands is the instance's own.
        if (auto* placed = copy ? copy->as<TransformComponent>() : nullptr) {
            placed->m_transform.m_position = {};
        }
        if (auto noted = copy ? inherit_from(*instance, *copy, live_component(object, *slot.type))
                              : copy.error();
            !noted) {
            return noted;
        }
        definition.m_components.push_back(*std::move(copy));
    }
    return assets.save(url, reflgen::Ref{definition}).and_then([&] {
        // Objects may have named it while it was missing.
        document.definitions().refresh();
        return document.commit("Make a definition of " + object.name(),
                               edit_to(id, *std::move(instance)));
    });
}

} // namespace sandbox::edit
