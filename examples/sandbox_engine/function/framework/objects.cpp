#include "function/framework/objects.hpp"

#include "function/framework/behaviour.hpp"
#include "function/framework/inherited_property.hpp"
#include "function/framework/object_record.hpp"
#include "function/framework/world.hpp"

#include <reflgen/compare.hpp>
#include <reflgen/registry.hpp>

namespace sandbox {
namespace {

using ComponentPtr = reflgen::Ptr<Component>;
using Slot = ObjectRecord::Slot;

reflgen::Result<reflgen::Ref> copy_into_pool(GameObject object, reflgen::Ref component) {
    const reflgen::Type& type = component.type();
    Entities& entities = object.world().entities();
    if (entities.find(object.entity(), type) != nullptr) {
        return reflgen::Error("it already has a " + std::string(type.name()));
    }
    if (!type.is_a(reflgen::type_of<Component>()) ||
        entities.add(object.entity(), type) == nullptr) {
        return reflgen::Error("it cannot be given a " + std::string(type.name()));
    }
    const reflgen::Ref pooled = live_component(object, type);
    if (const reflgen::Result<void> copied = pooled.set(component); !copied) {
        entities.remove(object.entity(), type);
        return copied.error();
    }
    return pooled;
}

reflgen::Result<reflgen::Ref> copy_stored_into_pool(GameObject object, const ComponentPtr& stored,
                                                    Source source) {
    if (source == Source::File && inherited_property(*stored.type(), "game.Spawned")) {
        return reflgen::Error("only the game itself creates a " +
                              std::string(stored.type()->name()) + "; a WorldSettings can name it");
    }
    return copy_into_pool(object, *reflgen::Ref{stored}.value());
}

void add_slot(GameObject object, const ComponentPtr& component, bool is_inherited, Source source) {
    Slot& slot = record_of(object).slots.emplace_back(
        Slot{.inherited = is_inherited ? &component : nullptr});
    if (component) {
        const reflgen::Result<reflgen::Ref> pooled =
            copy_stored_into_pool(object, component, source);
        if (pooled) {
            slot.type = component.type();
            return;
        }
        warn_about(object,
                   "it keeps a component that it does not use: " + pooled.error().message());
    }
    if (!is_inherited) {
        slot.kept = *reflgen::clone(component);
    }
}

/// Also by an alias, and if the type is unknown.
bool is_called(const ComponentPtr& component, std::string_view name) {
    return component ? reflgen::find_type(name) == component.type()
                     : type_name_of(component) == name;
}

/// For each slot, whether the instance must hold it.
std::vector<bool> find_overrides(GameObject object, const std::vector<Slot>& slots) {
    std::vector<bool> overrides(slots.size());
    // Overrides are listed first. So that the order of ticks stays, those before one go with it.
    bool a_later_one_ticks = false;
    for (std::size_t index = slots.size(); index-- > 0;) {
        const Slot& slot = slots[index];
        if (slot.is_transient) {
            continue;
        }
        if (slot.type == nullptr) {
            overrides[index] = slot.inherited == nullptr || slot.kept.unknown() != nullptr;
            continue;
        }
        const bool ticks = has_tick(object.world(), *slot.type);
        overrides[index] = slot.inherited == nullptr || !*slot.inherited ||
                           (ticks && a_later_one_ticks) ||
                           !reflgen::equal(live_component(object, *slot.type),
                                           *reflgen::Ref{*slot.inherited}.value());
        a_later_one_ticks = a_later_one_ticks || (ticks && overrides[index]);
    }
    return overrides;
}

} // namespace

const ObjectDefinitionRes* load_definition(AssetManager& assets, const std::string& url) {
    return url.empty() ? nullptr : assets.load<ObjectDefinitionRes>(url);
}

std::span<const ComponentPtr> components_of(const ObjectDefinitionRes* definition) {
    return definition != nullptr ? definition->m_components : std::span<const ComponentPtr>();
}

GameObject create_from(World& world, const ObjectInstanceRes& instance, const Level* owner,
                       Source source) {
    const GameObject object = world.create_object(instance.m_name, owner);
    ObjectRecord& record = record_of(object);
    record.definition_url = instance.m_definition;
    record.extra = instance.m_extra;
    const ObjectDefinitionRes* definition = load_definition(world.assets(), instance.m_definition);
    record.is_broken = definition == nullptr && !instance.m_definition.empty();
    for (const ComponentPtr& component : instance.m_instanced_components) {
        const auto* omitted = component.as<OmittedComponents>();
        if (omitted != nullptr && record.omitted.m_types.empty()) {
            record.omitted = *omitted;
            record.place_of_omitted = record.slots.size();
        } else {
            add_slot(object, component, false, source);
        }
    }
    for (const ComponentPtr& component : components_of(definition)) {
        const auto overrides_it = [&](const ComponentPtr& own) {
            return own.type() == component.type() &&
                   (own || type_name_of(own) == type_name_of(component));
        };
        const auto omits_it = [&](const std::string& name) { return is_called(component, name); };
        if (std::ranges::none_of(instance.m_instanced_components, overrides_it) &&
            std::ranges::none_of(record.omitted.m_types, omits_it)) {
            add_slot(object, component, true, Source::File);
        }
    }
    return object;
}

GameObject spawn(World& world, const ObjectInstanceRes& instance) {
    const GameObject object = create_from(world, instance);
    begin_play(object);
    return object;
}

reflgen::Result<reflgen::Ref> add_component(GameObject object, reflgen::Ref component,
                                            Saving saving) {
    if (!object) {
        return reflgen::Error("the object is gone");
    }
    reflgen::Result<reflgen::Ref> pooled = copy_into_pool(object, component);
    if (!pooled) {
        return reflgen::Error(about(object.name(), pooled.error().message()));
    }
    ObjectRecord& record = record_of(object);
    record.slots.push_back(
        {.type = &component.type(), .is_transient = saving == Saving::Never, .was_added = true});
    std::erase(record.omitted.m_types, component.type().name());
    begin_play(object, &component.type());
    return pooled;
}

reflgen::Result<void> remove_component(GameObject object, std::string_view type_name) {
    if (!object) {
        return reflgen::Error("the object is gone");
    }
    const reflgen::Type* type = reflgen::find_type(type_name);
    const std::string name(type != nullptr ? type->name() : type_name);
    if (type != nullptr) {
        end_play(object, type);
    }
    ObjectRecord& record = record_of(object);
    if (std::erase_if(record.slots, [&](const Slot& slot) { return type_name_of(slot) == name; }) ==
        0) {
        return reflgen::Error(about(object.name(), "it has no " + name));
    }
    if (std::ranges::any_of(
            components_of(load_definition(object.world().assets(), record.definition_url)),
            [&](const ComponentPtr& given) { return is_called(given, name); })) {
        record.omitted.m_types.push_back(name);
    }
    if (type != nullptr) {
        object.world().entities().remove(object.entity(), *type);
    }
    list_ticks(object);
    return {};
}

std::vector<const reflgen::Type*> component_types() {
    std::vector<const reflgen::Type*> types = reflgen::type_of<Component>().descendants();
    std::erase_if(types, [](const reflgen::Type* type) {
        return type->property("editor.Hidden") || inherited_property(*type, "game.Spawned") ||
               !type->create();
    });
    return types;
}

reflgen::Ref live_component(GameObject object, const reflgen::Type& type) {
    return {object.world().entities().find(object.entity(), type), type};
}

reflgen::Result<ComponentPtr> copy_of(GameObject object, const reflgen::Type& type) {
    ComponentPtr copy;
    const reflgen::Result<reflgen::Ref> target = reflgen::Ref{copy}.emplace(type);
    const reflgen::Result<void> copied =
        target ? target->set(live_component(object, type)) : target.error();
    if (!copied) {
        return copied.error();
    }
    return copy;
}

bool enter_pool(GameObject object, ObjectRecord::Slot& slot) {
    const ComponentPtr& source =
        slot.kept || slot.inherited == nullptr ? slot.kept : *slot.inherited;
    if (!source || !copy_stored_into_pool(object, source, Source::File)) {
        return false;
    }
    slot.type = source.type();
    slot.kept = nullptr;
    return true;
}

reflgen::Result<ObjectInstanceRes> instance_of(GameObject object) {
    const ObjectRecord& record = record_of(object);
    ObjectInstanceRes instance{record.name, record.definition_url, {}, record.extra};
    const std::vector<bool> overrides = find_overrides(object, record.slots);
    for (std::size_t index = 0; index < overrides.size(); ++index) {
        if (!overrides[index]) {
            continue;
        }
        const Slot& slot = record.slots[index];
        reflgen::Result<ComponentPtr> copy =
            slot.type != nullptr ? copy_of(object, *slot.type) : reflgen::clone(slot.kept);
        if (!copy) {
            return reflgen::Error(about(object.name(), copy.error().message()));
        }
        instance.m_instanced_components.push_back(*std::move(copy));
    }
    if (!record.omitted.m_types.empty()) {
        std::vector<ComponentPtr>& own = instance.m_instanced_components;
        const std::size_t place =
            std::min(record.place_of_omitted.value_or(own.size()), own.size());
        own.emplace(own.begin() + static_cast<std::ptrdiff_t>(place),
                    reflgen::make_ptr<OmittedComponents>(record.omitted));
    }
    return instance;
}

} // namespace sandbox
