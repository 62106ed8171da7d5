#include "hot_reload/stash.hpp"

#include "core/log.hpp"
#include "function/framework/behaviour.hpp"
#include "function/framework/objects.hpp"
#include "function/framework/overrides.hpp"
#include "hot_reload/types_within.hpp"
#include "resource/level.hpp"

#include <reflgen/binary.hpp>

namespace sandbox {
namespace {

/// The leaving types, and the components that have a pointer which can hold one.
TypeSet affected_by(const TypeSet& leaving) {
    const auto can_hold_one = [&](const reflgen::Type* part) {
        return part->kind() == reflgen::Kind::Pointer &&
               std::ranges::any_of(leaving, [&](const reflgen::Type* type) {
                   return part->element() == nullptr || type->is_a(*part->element());
               });
    };
    TypeSet affected = leaving;
    for (const reflgen::Type* type : reflgen::type_of<Component>().descendants()) {
        if (std::ranges::any_of(types_within(*type), can_hold_one)) {
            affected.insert(type);
        }
    }
    return affected;
}

bool must_go(const reflgen::Ptr<Component>& component, const TypeSet& affected) {
    return component.unknown() != nullptr || affected.contains(component.type());
}

/// Its overrides are noted too, since they can be told only while its type is there.
reflgen::Result<reflgen::Ptr<Component>> data_of(GameObject object,
                                                 const ObjectRecord::Slot& slot) {
    if (slot.inherited != nullptr) {
        if (const auto noted = update_overrides(object, slot, record_of(object).overrides);
            !noted) {
            return noted.error();
        }
    }
    return copy_of(object, *slot.type);
}

/// Its path begins with a component's number in the stash, which means nothing to the user.
std::string explain(const reflgen::Error& error, const std::vector<std::string>& type_names) {
    const std::string& path = error.path();
    const std::size_t end = path.find(']');
    if (!path.starts_with('[') || end == std::string::npos) {
        return error.cause();
    }
    return type_names.at(std::stoul(path.substr(1))) + path.substr(end + 1) + ": " + error.cause();
}

} // namespace

reflgen::Result<ComponentStash> ComponentStash::take(const std::vector<World*>& worlds,
                                                     AssetManager& assets, const TypeSet& leaving) {
    const TypeSet affected = affected_by(leaving);
    ComponentStash stash;
    assets.revise<ObjectDefinitionRes>(
        [&](ObjectDefinitionRes& definition) { stash.gather(definition.m_components, affected); });
    assets.revise<LevelRes>([&](LevelRes& level) {
        for (ObjectInstanceRes& instance : level.m_objects) {
            stash.gather(instance.m_instanced_components, affected);
        }
    });
    reflgen::Result<void> saved;
    for (World* world : worlds) {
        saved = saved ? stash.gather(*world, affected) : saved;
    }
    Components components;
    components.reserve(stash.m_places.size());
    for (reflgen::Ptr<Component>* place : stash.m_places) {
        stash.m_type_names.push_back(type_name_of(*place));
        components.push_back(std::move(*place));
    }
    saved = saved ? reflgen::binary::write_into(components, stash.m_bytes,
                                                {.context = KeepsEntities::context()})
                  : saved;
    if (!saved) {
        stash.put_in_places(std::move(components));
        stash.revive();
        return reflgen::Error(explain(saved.error(), stash.m_type_names));
    }
    stash.evict(leaving, affected);
    for (World* world : worlds) {
        for (const reflgen::Type* type : leaving) {
            forget_component_type(*world, *type);
        }
    }
    return stash;
}

void ComponentStash::gather(Components& cached, const TypeSet& affected) {
    for (reflgen::Ptr<Component>& component : cached) {
        if (must_go(component, affected)) {
            m_places.push_back(&component);
        }
    }
}

reflgen::Result<void> ComponentStash::gather(World& world, const TypeSet& affected) {
    for (const GameObject& object : world.objects()) {
        bool is_touched = false;
        for (ObjectRecord::Slot& slot : record_of(object).slots) {
            if (affected.contains(slot.type)) {
                reflgen::Result<reflgen::Ptr<Component>> copy = data_of(object, slot);
                if (!copy) {
                    m_objects.push_back(object);
                    return copy.error();
                }
                slot.kept = *std::move(copy);
            }
            if (must_go(slot.kept, affected)) {
                m_places.push_back(&slot.kept);
            }
            is_touched = is_touched || slot.type == nullptr || slot.kept;
        }
        if (is_touched) {
            m_objects.push_back(object);
        }
    }
    return {};
}

void ComponentStash::evict(const TypeSet& leaving, const TypeSet& affected) {
    for (const GameObject& object : m_objects) {
        for (ObjectRecord::Slot& slot : record_of(object).slots) {
            if (leaving.contains(slot.type)) {
                slot.type = nullptr;
            } else if (affected.contains(slot.type)) {
                // It stays where systems know it, and only lets go of what it holds.
                std::ignore = live_component(object, *slot.type).set(slot.type->create()->ref());
            }
        }
        list_callbacks(object);
    }
}

void ComponentStash::put_in_places(Components components) {
    for (std::size_t index = 0; index < components.size(); ++index) {
        *m_places[index] = std::move(components[index]);
    }
}

reflgen::Result<void> ComponentStash::restore() {
    std::vector<reflgen::Error> warnings;
    reflgen::Result<Components> read = reflgen::binary::read<Components>(
        m_bytes, {.warnings = &warnings, .context = KeepsEntities::context()});
    if (!read) {
        return reflgen::Error(explain(read.error(), m_type_names));
    }
    std::set<std::string> notes;
    for (const reflgen::Error& warning : warnings) {
        if (warning.code() != reflgen::ErrorCode::UnknownType) {
            notes.insert(explain(warning, m_type_names));
        }
    }
    std::ranges::for_each(notes, log::info);
    put_in_places(*std::move(read));
    revive();
    return {};
}

void ComponentStash::revive() {
    for (const GameObject& object : m_objects) {
        for (ObjectRecord::Slot& slot : record_of(object).slots) {
            if (slot.type == nullptr && enter_pool(object, slot)) {
                m_revived.emplace_back(object, slot.type);
            } else if (slot.type != nullptr && slot.kept) {
                std::ignore =
                    live_component(object, *slot.type).set(*reflgen::Ref{slot.kept}.value());
                slot.kept = nullptr;
                // Its transient fields have started afresh too.
                m_revived.emplace_back(object, slot.type);
            }
        }
    }
}

void ComponentStash::let_play() {
    for (const auto& [object, type] : std::exchange(m_revived, {})) {
        begin_play(object, type);
    }
}

} // namespace sandbox
