#include "function/framework/world.hpp"

#include "core/exceptions.hpp"
#include "core/log.hpp"
#include "function/framework/hierarchy.hpp"
#include "function/framework/object_ids.hpp"
#include "function/framework/object_record.hpp"

namespace sandbox {

GameObject World::create_object(std::string name, const Level* owner, ObjectId id) {
    const GameObject object = m_objects.emplace_back(*this, m_entities.create());
    ObjectRecord& record = record_of(object);
    record.id = id.empty() || m_by_id.contains(id) ? new_id() : std::move(id);
    record.name = std::move(name);
    record.serial = ++m_last_serial;
    record.owner = owner != nullptr ? owner : &persistent_level();
    m_by_id.emplace(record.id, object);
    adopt_waiting_children(object);
    return object;
}

ObjectId World::new_id() {
    ObjectId id = id_from(++m_id_seed);
    while (m_by_id.contains(id)) {
        id = id_from(++m_id_seed);
    }
    return id;
}

void World::destroy(std::span<const GameObject> objects) {
    for (const GameObject& object : objects) {
        doom(object);
    }
    if (!m_is_ticking) {
        destroy_doomed();
    }
}

void World::doom(GameObject object) {
    std::vector<GameObject> left{object};
    while (!left.empty()) {
        const GameObject next = left.back();
        left.pop_back();
        if (next && !std::exchange(record_of(next).is_doomed, true)) {
            m_doomed.push_back(next);
            std::ranges::copy(children_of(next), std::back_inserter(left));
        }
    }
}

void World::on_destroy(std::function<void(GameObject)> listener) {
    m_destroy_listeners.push_back(std::move(listener));
}

void World::destroy_doomed() {
    if (m_doomed.empty()) {
        return;
    }
    // A listener may doom more.
    m_is_ticking = true;
    for (std::size_t next = 0; next < m_doomed.size();) {
        const GameObject object = m_doomed[next++];
        for (const auto& listener : m_destroy_listeners) {
            listener(object);
        }
        // It may have been given children since it was doomed.
        for (const GameObject& child : children_of(object)) {
            doom(child);
        }
    }
    m_is_ticking = false;
    for (const GameObject& object : std::exchange(m_doomed, {})) {
        leave_parent(object);
        m_by_id.erase(record_of(object).id);
        m_entities.destroy(object.entity());
    }
    std::erase_if(m_objects, [](const GameObject& object) { return !object; });
}

std::size_t World::place_of(GameObject object) const {
    return static_cast<std::size_t>(std::ranges::find(m_objects, object) - m_objects.begin());
}

void World::set_place(GameObject object, std::size_t place) {
    if (std::erase(m_objects, object) > 0) {
        const auto before = static_cast<std::ptrdiff_t>(std::min(place, m_objects.size()));
        m_objects.insert(m_objects.begin() + before, object);
    }
}

GameObject World::find_object(std::string_view name) const {
    const auto found = std::ranges::find(m_objects, name, &GameObject::name);
    return found != m_objects.end() ? *found : GameObject();
}

GameObject World::find_by_id(const ObjectId& id) const {
    const auto found = m_by_id.find(id);
    return found != m_by_id.end() ? found->second : GameObject();
}

void World::add_system(System system) { m_systems.push_back(std::move(system)); }

void World::run(TickGroup group, float seconds) {
    m_is_ticking = true;
    for (const System& system : m_systems) {
        if (system.group == group && (system.runs_in_editor || !m_is_editor_mode)) {
            // A script's class may override what a system calls.
            if (const auto ran = catching([&] { system.run(*this, seconds); }); !ran) {
                log::warn("a system was cut short, since " + ran.error().message());
            }
        }
    }
    m_is_ticking = false;
    destroy_doomed();
}

void World::tick(float seconds, const InputState& input) {
    m_input.advance(input);
    for (const TickGroup group :
         {TickGroup::Input, TickGroup::PrePhysics, TickGroup::Physics, TickGroup::PostPhysics}) {
        run(group, seconds);
    }
}

void World::present(RenderSnapshot& snapshot) {
    snapshot.clear();
    m_snapshot = &snapshot;
    run(TickGroup::Present, 0);
    m_snapshot = nullptr;
}

} // namespace sandbox
