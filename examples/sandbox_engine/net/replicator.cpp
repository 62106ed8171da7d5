#include "net/replicator.hpp"

#include "core/hash.hpp"
#include "flow/actors/controller.hpp"

namespace sandbox::net {
namespace {

/// So that a join is spread over ticks. Scenery has its own count, and keeps no pawn waiting.
constexpr int first_states_per_tick = 256;

void note_owner(GameObject object, std::vector<PlayerId>& owners) {
    if (const PlayerId owner = owner_of(object);
        owner != 0 && std::ranges::count(owners, owner) == 0) {
        owners.push_back(owner);
    }
}

} // namespace

void Replicator::Ration::begin_tick() {
    m_left = first_states_per_tick;
    m_asked = 0;
    m_first = std::exchange(m_next_first, 0);
}

bool Replicator::Ration::grants(bool is_wanted) {
    if (m_asked++ < m_first || !is_wanted || m_left == 0) {
        return false;
    }
    m_next_first = --m_left == 0 ? m_asked : 0;
    return true;
}

Replicator::Replicator(World& world, const GameTypes& types) : m_world(&world) {
    set_types(types);
    world.on_destroy([](GameObject object) {
        if (const Sent* sent = object.world().entities().find<Sent>(object.entity())) {
            const ObjectRecord& record = record_of(object);
            const bool is_unloaded = record.is_from_file && !record.owner->is_complete;
            auto& destroyed = object.world().service<Destroyed>();
            (is_unloaded ? destroyed.unloaded : destroyed.in_play).push_back(sent->handle);
        }
    });
}

void Replicator::set_types(const GameTypes& types) {
    m_world->entities().each<Sent>([](Entity /*entity*/, Sent& sent) { sent.components.clear(); });
    m_types.clear();
    // Their arguments are in the last schema.
    m_calls.clear();
    for (std::size_t number = 0; number < types.components.size(); ++number) {
        m_types.try_emplace(types.components[number], types, static_cast<TypeNumber>(number));
    }
    m_to_tell_again.set();
}

void Replicator::set_loaded(PeerNumber peer, PlayerId player,
                            std::map<std::string, std::uint32_t> tickets) {
    m_viewers[peer].player = player;
    m_viewers[peer].tickets = std::move(tickets);
}

void Replicator::remove(PeerNumber peer) {
    if (m_viewers.erase(peer) > 0) {
        tell_again(peer);
    }
}

void Replicator::queue(GameObject object, Call call) {
    call.m_object = sent_of(object).handle;
    m_calls.emplace_back(object, std::move(call));
}

reflgen::Result<GameObject> Replicator::owned_object(Handle handle, PlayerId player) const {
    const auto found = m_objects.find(handle);
    const GameObject object = found != m_objects.end() ? found->second : GameObject();
    if (object && owner_of(object) == player) {
        return object;
    }
    const Sent* sent = m_world->entities().find<Sent>(object.entity());
    if (sent != nullptr ? std::ranges::count(sent->owners, player) > 0
                        : handle != 0 && handle <= m_last_handle) {
        return GameObject();
    }
    return reflgen::Error("the player does not own object " + std::to_string(handle));
}

Replicator::Sent& Replicator::sent_of(GameObject object) {
    Sent& sent = m_world->entities().add<Sent>(object.entity());
    if (sent.handle == 0) {
        sent.handle = ++m_last_handle;
        m_objects[sent.handle] = object;
    }
    return sent;
}

template <class News>
void Replicator::tell(Peers peers, std::vector<News> Update::* list, const News& news) {
    for (const auto& [peer, viewer] : m_viewers) {
        if (peers[peer]) {
            (m_updates[peer].*list).push_back(news);
        }
    }
}

std::map<PeerNumber, Update> Replicator::gather() {
    if (const Peers peers = std::exchange(m_to_tell_again, {}); peers.any()) {
        m_world->entities().each<Sent>(
            [&](Entity /*entity*/, Sent& sent) { sent.known_by &= ~peers; });
    }
    Peers everyone;
    for (const auto& [peer, viewer] : m_viewers) {
        everyone.set(peer);
    }
    std::map<const Level*, Peers> viewers_of;
    for (const Level& level : m_world->levels()) {
        viewers_of[&level] = name_level(level);
    }
    m_scenery.begin_tick();
    m_actors.begin_tick();
    if (everyone.any()) {
        m_world->entities().each<const ObjectRecord>(
            [&](Entity entity, const ObjectRecord& record) {
                visit({*m_world, entity}, record,
                      record.is_from_file ? viewers_of[record.owner] : everyone);
            });
    }
    send_calls();
    send_destroyed();
    return std::exchange(m_updates, {});
}

/// Returns those who have the level, and know its objects' handles.
Replicator::Peers Replicator::name_level(const Level& level) {
    Peers viewers;
    Peers newcomers;
    for (auto& [peer, viewer] : m_viewers) {
        const auto ticket = viewer.tickets.find(level.url);
        if (!level.is_complete || ticket == viewer.tickets.end()) {
            viewer.named_tickets.erase(level.url);
            continue;
        }
        const auto [named, is_new] = viewer.named_tickets.insert(*ticket);
        viewers.set(peer);
        newcomers[peer] = std::exchange(named->second, ticket->second) != ticket->second || is_new;
    }
    if (newcomers.none()) {
        return viewers;
    }
    std::vector<std::uint64_t> ids;
    std::vector<Handle> handles;
    m_world->entities().each<const ObjectRecord>([&](Entity entity, const ObjectRecord& record) {
        if (record.owner == &level && record.is_from_file) {
            Sent& sent = sent_of({*m_world, entity});
            sent.known_by &= ~newcomers;
            ids.push_back(stable_hash({record.id}));
            handles.push_back(sent.handle);
        }
    });
    for (const auto& [peer, viewer] : m_viewers) {
        if (newcomers[peer]) {
            m_updates[peer].m_levels.push_back(
                {level.url, viewer.tickets.at(level.url), ids, handles, level.roster});
        }
    }
    return viewers;
}

void Replicator::visit(GameObject object, const ObjectRecord& record, Peers viewers) {
    if (viewers.none() || record.is_doomed) {
        return;
    }
    Sent& sent = sent_of(object);
    sent.known_by &= viewers;
    if (sent.known_by.any()) {
        if (sent.parent == record.parent &&
            std::ranges::equal(record.slots, sent.components, {}, &ObjectRecord::Slot::type,
                               &SentComponent::type)) {
            send_changes(object, sent);
        } else {
            list_components(object, record, sent);
            send_state(object, record, sent, sent.known_by);
            if (sent.is_server_only && !record.is_from_file) {
                tell(sent.known_by, &Update::m_destroyed, sent.handle);
            }
        }
    }
    const bool is_scenery =
        record.is_from_file && std::ranges::none_of(record.slots, &ObjectRecord::Slot::was_added);
    if ((is_scenery ? m_scenery : m_actors).grants(sent.known_by != viewers)) {
        if (sent.known_by.none()) {
            list_components(object, record, sent);
        }
        send_state(object, record, sent, viewers & ~sent.known_by);
        sent.known_by = viewers;
    }
}

void Replicator::list_components(GameObject object, const ObjectRecord& record, Sent& sent) {
    sent.parent = record.parent;
    sent.components.clear();
    sent.is_server_only = std::ranges::any_of(record.slots, [&](const ObjectRecord::Slot& slot) {
        return slot.type != nullptr && !m_types.contains(slot.type) && is_server_only(*slot.type);
    });
    for (const ObjectRecord::Slot& slot : record.slots) {
        SentComponent& component = sent.components.emplace_back(SentComponent{slot.type, {}, {}});
        if (const auto found = m_types.find(slot.type);
            found != m_types.end() && !sent.is_server_only) {
            component.replicated = &found->second;
            component.snapshot = found->second.snapshot_of(live_component(object, *slot.type));
        }
    }
}

void Replicator::send_changes(GameObject object, Sent& sent) {
    for (auto& [type, replicated, snapshot] : sent.components) {
        if (replicated == nullptr || !replicated->has_fields()) {
            continue;
        }
        std::string bytes = replicated->write_changes(live_component(object, *type), snapshot);
        if (!bytes.empty()) {
            tell(sent.known_by, &Update::m_changes,
                 Change{sent.handle, replicated->number(), std::move(bytes)});
            note_owner(object, sent.owners);
        }
    }
}

void Replicator::send_state(GameObject object, const ObjectRecord& record, Sent& sent,
                            Peers peers) {
    if (sent.is_server_only) {
        return;
    }
    ObjectState state{sent.handle,          record.id,
                      record.name,          record.parent,
                      !record.is_from_file, record.owner != &m_world->persistent_level()};
    for (std::size_t index = 0; index < record.slots.size(); ++index) {
        const ObjectRecord::Slot& slot = record.slots[index];
        if (const ReplicatedType* replicated = sent.components[index].replicated) {
            const reflgen::Ref component = live_component(object, *slot.type);
            state.m_components.push_back(
                {replicated->number(), slot.is_transient,
                 state.m_was_spawned || slot.was_added ? replicated->write_saved(component) : "",
                 replicated->write_replicated(component)});
        }
    }
    tell(peers, &Update::m_objects, state);
    note_owner(object, sent.owners);
}

void Replicator::send_calls() {
    for (auto& [object, call] : std::exchange(m_calls, {})) {
        const PlayerId owner = owner_of(object);
        const auto viewer = std::ranges::find_if(
            m_viewers, [&](const auto& entry) { return entry.second.player == owner; });
        if (viewer == m_viewers.end()) {
            continue;
        }
        if (sent_of(object).known_by[viewer->first]) {
            m_updates[viewer->first].m_calls.push_back(std::move(call));
        } else {
            m_calls.emplace_back(object, std::move(call));
        }
    }
}

void Replicator::send_destroyed() {
    const Destroyed destroyed = std::exchange(m_world->service<Destroyed>(), {});
    for (const Handle handle : destroyed.unloaded) {
        m_objects.erase(handle);
    }
    for (const Handle handle : destroyed.in_play) {
        m_objects.erase(handle);
        // Also those who wait for its state, since they may have it from a file.
        tell(~Peers(), &Update::m_destroyed, handle);
    }
}

} // namespace sandbox::net
