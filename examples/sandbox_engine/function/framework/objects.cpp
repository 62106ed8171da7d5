#include "function/framework/objects.hpp"

#include "function/framework/behaviour.hpp"
#include "function/framework/hierarchy.hpp"
#include "function/framework/inherited_property.hpp"
#include "function/framework/object_record.hpp"
#include "function/framework/overrides.hpp"
#include "function/framework/world.hpp"
#include "function/transform/transform_component.hpp"

#include <reflgen/compare.hpp>
#include <reflgen/registry.hpp>

namespace sandbox {
namespace {

using ComponentPtr = reflgen::Ptr<Component>;
using Slot = ObjectRecord::Slot;

/// Adds a default component, and lets `fill` give it its value.
template <class Fill>
reflgen::Result<reflgen::Ref> add_to_pool(GameObject object, const reflgen::Type& type, Fill fill) {
    Entities& entities = object.world().entities();
    if (entities.find(object, type) != nullptr) {
        return reflgen::Error("it already has a " + std::string(type.name()));
    }
    if (!type.is_a(reflgen::type_of<Component>()) || entities.add(object, type) == nullptr) {
        return reflgen::Error("it cannot be given a " + std::string(type.name()));
    }
    const reflgen::Ref pooled = live_component(object, type);
    if (const reflgen::Result<void> filled = fill(pooled); !filled) {
        entities.remove(object, type);
        return filled.error();
    }
    return pooled;
}

/// `stored` is the slot's own component, or else the one that it inherits.
reflgen::Result<void> make_live(GameObject object, Slot& slot, const ComponentPtr& stored,
                                Source source) {
    const reflgen::Type& type = *stored.type();
    if (source == Source::File && inherited_property(type, "game.Spawned")) {
        return reflgen::Error("only the game itself creates a " + std::string(type.name()) +
                              "; a WorldSettings can name it");
    }
    const auto pooled = add_to_pool(object, type, [&](reflgen::Ref component) {
        return &stored == slot.inherited ? inherit(object, stored, component)
                                         : component.set(*reflgen::Ref{stored}.value());
    });
    if (!pooled) {
        return pooled.error();
    }
    slot.type = &type;
    return {};
}

void add_slot(GameObject object, const ComponentPtr& component, bool is_inherited, Source source) {
    Slot& slot = record_of(object).slots.emplace_back(
        Slot{.inherited = is_inherited ? &component : nullptr});
    if (component) {
        const reflgen::Result<void> made = make_live(object, slot, component, source);
        if (made) {
            return;
        }
        warn_about(object, "it keeps a component that it does not use: " + made.error().message());
    }
    if (!is_inherited) {
        slot.kept = *reflgen::clone(component);
    }
}

/// For one that is missing or broken, so that the object's stand-in is drawn where it belongs.
const ObjectDefinitionRes* stand_in_definition(const ObjectRecord& record) {
    static const ObjectDefinitionRes placed = [] {
        ObjectDefinitionRes definition;
        definition.m_components.emplace_back(reflgen::make_ptr<TransformComponent>());
        return definition;
    }();
    return record.overrides.contains("TransformComponent") ? &placed : nullptr;
}

void warn_of_idle_overrides(GameObject object) {
    const ObjectRecord& record = record_of(object);
    for (const auto& entry : record.overrides) {
        if (!record.is_broken && std::ranges::none_of(record.slots, [&](const Slot& slot) {
                return slot.inherited != nullptr && is_called(*slot.inherited, entry.first);
            })) {
            warn_about(object, "overrides." + entry.first +
                                   ": it inherits no such component, so these are only kept");
        }
    }
}

/// The object has no components.
void fill(GameObject object, const ObjectInstanceRes& instance, Source source) {
    ObjectRecord& record = record_of(object);
    record.definition_url = instance.m_definition;
    record.overrides = instance.m_overrides;
    record.extra = instance.m_extra;
    const ObjectDefinitionRes* definition =
        load_definition(object.world().assets(), instance.m_definition);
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
    for (const ComponentPtr& component :
         components_of(record.is_broken ? stand_in_definition(record) : definition)) {
        const auto replaces_it = [&](const ComponentPtr& own) {
            return own.type() == component.type() &&
                   (own || type_name_of(own) == type_name_of(component));
        };
        const auto omits_it = [&](const std::string& name) { return is_called(component, name); };
        if (std::ranges::none_of(instance.m_instanced_components, replaces_it) &&
            std::ranges::none_of(record.omitted.m_types, omits_it)) {
            add_slot(object, component, true, Source::File);
        }
    }
    warn_of_idle_overrides(object);
    set_parent_id(object, instance.m_parent);
}

reflgen::Result<void> add_to_instance(GameObject object, const Slot& slot,
                                      ObjectInstanceRes& instance) {
    if (slot.inherited != nullptr) {
        return update_overrides(object, slot, instance.m_overrides);
    }
    reflgen::Result<ComponentPtr> copy = copy_of(object, slot);
    if (!copy) {
        return copy.error();
    }
    instance.m_instanced_components.push_back(*std::move(copy));
    return {};
}

} // namespace

const ObjectDefinitionRes* load_definition(AssetManager& assets, const std::string& url) {
    return url.empty() ? nullptr : assets.load<ObjectDefinitionRes>(url);
}

std::span<const ComponentPtr> components_of(const ObjectDefinitionRes* definition) {
    return definition != nullptr ? definition->m_components : std::span<const ComponentPtr>();
}

const ComponentPtr* find_component(const ObjectDefinitionRes* definition,
                                   std::string_view type_name) {
    const std::span<const ComponentPtr> components = components_of(definition);
    const auto found = std::ranges::find_if(
        components, [&](const ComponentPtr& component) { return is_called(component, type_name); });
    return found != components.end() ? &*found : nullptr;
}

GameObject create_from(World& world, const ObjectInstanceRes& instance, const Level* owner,
                       Source source) {
    const GameObject object = world.create_object(instance.m_name, owner, instance.m_id);
    fill(object, instance, source);
    return object;
}

void rebuild(GameObject object, const ObjectInstanceRes& instance) {
    end_play(object);
    object.world().entities().remove_all_but<ObjectRecord, Family>(object);
    ObjectRecord& record = record_of(object);
    record.name = instance.m_name;
    record.slots.clear();
    record.omitted = {};
    record.place_of_omitted.reset();
    fill(object, instance, Source::File);
    begin_play(object);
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
    reflgen::Result<reflgen::Ref> pooled = add_to_pool(
        object, component.type(), [&](reflgen::Ref added) { return added.set(component); });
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
    if (const ComponentPtr* given =
            find_component(load_definition(object.world().assets(), record.definition_url), name)) {
        record.omitted.m_types.push_back(name);
        std::erase_if(record.overrides,
                      [&](const auto& entry) { return is_called(*given, entry.first); });
    }
    if (type != nullptr) {
        object.world().entities().remove(object.entity(), *type);
    }
    list_callbacks(object);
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

reflgen::Result<ComponentPtr> copy_of(GameObject object, const Slot& slot) {
    return slot.type != nullptr ? copy_of(object, *slot.type) : reflgen::clone(slot.kept);
}

reflgen::Result<void> enter_pool(GameObject object, ObjectRecord::Slot& slot) {
    const ComponentPtr& stored =
        slot.kept || slot.inherited == nullptr ? slot.kept : *slot.inherited;
    if (!stored) {
        return reflgen::Error("the type " + type_name_of(slot) + " is not known");
    }
    // Only the game adds components that no level holds.
    reflgen::Result<void> made = make_live(
        object, slot, stored, slot.was_added || slot.is_transient ? Source::Game : Source::File);
    if (made) {
        slot.kept = nullptr;
    }
    return made;
}

reflgen::Result<ObjectInstanceRes> instance_of(GameObject object) {
    const ObjectRecord& record = record_of(object);
    ObjectInstanceRes instance{.m_id = record.id,
                               .m_name = record.name,
                               .m_parent = record.parent,
                               .m_definition = record.definition_url,
                               .m_overrides = record.overrides,
                               .m_extra = record.extra};
    for (const Slot& slot : record.slots) {
        if (const auto added = slot.is_transient ? reflgen::Result<void>()
                                                 : add_to_instance(object, slot, instance);
            !added) {
            return reflgen::Error(about(object.name(), added.error().message()));
        }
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
