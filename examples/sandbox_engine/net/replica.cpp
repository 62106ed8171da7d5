#include "net/replica.hpp"

#include "core/hash.hpp"
#include "core/log.hpp"
#include "flow/actors/controller.hpp"
#include "function/framework/behaviour.hpp"
#include "function/framework/hierarchy.hpp"
#include "net/calls.hpp"
#include "net/game_schema.hpp"

#include <unordered_map>

namespace sandbox::net {
namespace {

reflgen::Error unreadable(const reflgen::Type& type, const reflgen::Error& error) {
    return reflgen::Error("cannot read the server's " + std::string(type.name()) + ": " +
                          error.message());
}

/// Stops at the first error.
template <class Items, class Apply>
reflgen::Result<void> apply_each(const Items& items, Apply apply) {
    for (const auto& item : items) {
        if (reflgen::Result<void> applied = apply(item); !applied) {
            return applied;
        }
    }
    return {};
}

} // namespace

std::optional<std::map<std::string, std::uint32_t>> Replica::take_tickets() {
    std::map<std::string, std::uint32_t> tickets;
    for (const Level& level : m_world->levels()) {
        if (level.is_complete) {
            const bool has_one = m_tickets && m_tickets->contains(level.url);
            tickets[level.url] = has_one ? m_tickets->at(level.url) : ++m_last_ticket;
        }
    }
    if (std::exchange(m_tickets, tickets) == tickets) {
        return std::nullopt;
    }
    std::erase_if(m_objects, [](const auto& entry) { return !entry.second; });
    return tickets;
}

reflgen::Result<void> Replica::apply(const Update& update) {
    if (auto named = apply_each(update.m_levels,
                                [&](const LevelHandles& level) { return name_level(level); });
        !named) {
        return named;
    }
    // So that none seems to be its own ancestor while two change places.
    for (const ObjectState& state : update.m_objects) {
        if (const GameObject object = object_of(state.m_handle);
            object && record_of(object).parent != state.m_parent) {
            set_parent_id(object, {});
        }
    }
    reflgen::Result<void> applied = apply_each(update.m_objects, [&](const ObjectState& state) {
        const GameObject object = object_of(state.m_handle);
        return object ? restate(object, state) : spawn(state);
    });
    if (applied) {
        applied = apply_each(update.m_changes, [&](const Change& news) {
            return change(object_of(news.m_object), news.m_type, news.m_bytes);
        });
    }
    for (const GameObject& object : std::exchange(m_spawned, {})) {
        begin_play(object);
    }
    if (applied) {
        applied = apply_each(update.m_calls, [&](const Call& call) { return run(call); });
    }
    for (const Handle handle : update.m_destroyed) {
        m_world->destroy(object_of(handle));
        m_objects.erase(handle);
    }
    return applied;
}

Handle Replica::handle_of(GameObject object) const {
    const auto* received = m_world->entities().find<Received>(object.entity());
    return received != nullptr ? received->handle : 0;
}

GameObject Replica::object_of(Handle handle) const {
    const auto found = m_objects.find(handle);
    return found != m_objects.end() ? found->second : GameObject();
}

const reflgen::Type* Replica::type_of(TypeNumber number) const {
    return number < m_types->size() ? (*m_types)[number] : nullptr;
}

void Replica::name(GameObject object, Handle handle) {
    m_objects.erase(
        std::exchange(m_world->entities().add<Received>(object.entity()).handle, handle));
    m_objects[handle] = object;
}

reflgen::Result<void> Replica::name_level(const LevelHandles& level) {
    if (!m_tickets || !m_tickets->contains(level.m_url) ||
        m_tickets->at(level.m_url) != level.m_ticket) {
        return {};
    }
    if (std::ranges::any_of(m_world->levels(), [&](const Level& own) {
            return own.url == level.m_url && own.is_complete && own.roster != level.m_roster;
        })) {
        return reflgen::Error(
            level.m_url +
            " lists other objects at the client than at the server; both need the same file");
    }
    std::unordered_map<std::uint64_t, Handle> handles;
    for (std::size_t index = 0; index < std::min(level.m_ids.size(), level.m_handles.size());
         ++index) {
        handles[level.m_ids[index]] = level.m_handles[index];
    }
    std::size_t missing = handles.size();
    std::vector<GameObject> gone;
    for (const GameObject& object : m_world->objects()) {
        if (!record_of(object).is_from_file || record_of(object).owner->url != level.m_url) {
            continue;
        }
        if (const auto found = handles.find(stable_hash({record_of(object).id}));
            found != handles.end()) {
            name(object, found->second);
            --missing;
        } else {
            gone.push_back(object);
        }
    }
    // The server may have taken their children from them, and their states are yet to come.
    for (const GameObject& object : gone) {
        for (const GameObject& child : children_of(object)) {
            set_parent_id(child, {});
        }
    }
    m_world->destroy(gone);
    // The server has loaded it again, with objects that are gone from our copy.
    if (std::exchange(m_named_tickets[level.m_url], level.m_ticket) == level.m_ticket &&
        missing > 0) {
        for (Level& own : m_world->levels()) {
            own.must_reload = own.must_reload || own.url == level.m_url;
        }
    }
    return {};
}

reflgen::Result<reflgen::Ptr<Component>> Replica::make_component(const ComponentState& state) {
    reflgen::Ptr<Component> component;
    const reflgen::Type* type = type_of(state.m_type);
    if (type == nullptr || state.m_saved_bytes.empty()) {
        return component;
    }
    const reflgen::Result<reflgen::Ref> value = reflgen::Ref{component}.emplace(*type);
    reflgen::Result<void> read =
        value ? m_server->read(state.m_saved_bytes, *value, is_saved) : value.error();
    if (read && !state.m_replicated_bytes.empty()) {
        read = m_server->read(state.m_replicated_bytes, *value, replicated_fields_of(*type));
    }
    if (!read) {
        return unreadable(*type, read.error());
    }
    return component;
}

reflgen::Result<void> Replica::spawn(const ObjectState& state) {
    // Its level has been unloaded here meanwhile.
    if (!state.m_was_spawned) {
        return {};
    }
    ObjectInstanceRes instance{state.m_id, state.m_name, state.m_parent};
    std::vector<bool> is_transient;
    for (const ComponentState& part : state.m_components) {
        reflgen::Result<reflgen::Ptr<Component>> component = make_component(part);
        if (!component) {
            return component.error();
        }
        if (*component && component->as<OmittedComponents>() == nullptr) {
            instance.m_instanced_components.push_back(*std::move(component));
            is_transient.push_back(part.m_is_transient);
        }
    }
    const GameObject object =
        create_from(*m_world, instance,
                    state.m_is_transient ? &m_world->transient_level() : nullptr, Source::Game);
    for (std::size_t index = 0; index < is_transient.size(); ++index) {
        record_of(object).slots[index].is_transient = is_transient[index];
    }
    if (auto* controller = find_derived<PlayerController>(object)) {
        controller->m_is_local = owner_of(object) == m_player;
    }
    name(object, state.m_handle);
    m_spawned.push_back(object);
    return {};
}

reflgen::Result<void> Replica::restate(GameObject object, const ObjectState& state) {
    set_parent_id(object, state.m_parent);
    remove_unlisted(object, state);
    return apply_each(state.m_components, [&](const ComponentState& part) -> reflgen::Result<void> {
        const reflgen::Type* type = type_of(part.m_type);
        if (type == nullptr || m_world->entities().find(object.entity(), *type) != nullptr) {
            return change(object, part.m_type, part.m_replicated_bytes);
        }
        const reflgen::Result<reflgen::Ptr<Component>> component = make_component(part);
        if (component && *component &&
            add_component(object, *reflgen::Ref{*component}.value(),
                          part.m_is_transient ? Saving::Never : Saving::WithItsObject)) {
            m_world->entities()
                .add<Received>(object.entity())
                .added_types.emplace_back(type->name());
        }
        return component ? reflgen::Result<void>() : component.error();
    });
}

void Replica::remove_unlisted(GameObject object, const ObjectState& state) {
    auto& added = m_world->entities().add<Received>(object.entity()).added_types;
    std::vector<std::string> unlisted;
    for (const ObjectRecord::Slot& slot : record_of(object).slots) {
        const auto is_it = [&](const ComponentState& part) {
            return type_of(part.m_type) == slot.type;
        };
        if (slot.type != nullptr && std::ranges::none_of(state.m_components, is_it) &&
            std::ranges::count(*m_types, slot.type) > 0 &&
            (!slot.was_added || std::erase(added, slot.type->name()) > 0)) {
            unlisted.emplace_back(slot.type->name());
        }
    }
    for (const std::string& type_name : unlisted) {
        std::ignore = remove_component(object, type_name);
    }
}

reflgen::Result<void> Replica::change(GameObject object, TypeNumber number,
                                      std::string_view bytes) {
    const reflgen::Type* type = type_of(number);
    void* component = type != nullptr ? m_world->entities().find(object.entity(), *type) : nullptr;
    if (component == nullptr || bytes.empty()) {
        return {};
    }
    const reflgen::Result<void> read =
        m_server->read(bytes, {component, *type}, replicated_fields_of(*type));
    return read ? read : unreadable(*type, read.error());
}

reflgen::Result<void> Replica::run(const Call& call) {
    const reflgen::Type* type = travelling_component(call.m_component);
    if (type == nullptr) {
        return {};
    }
    if (const reflgen::Method* method = method_of(call, *type, "net.Client")) {
        return run_call(call, object_of(call.m_object), *method, *m_server);
    }
    log::warn("the server calls " + printable(call.m_component + "::" + call.m_method) +
              ", which is no net.Client method here");
    return {};
}

} // namespace sandbox::net
