#include "function/framework/world.hpp"

#include "function/framework/object_record.hpp"

namespace sandbox {

GameObject World::create_object(std::string name, const Level* owner) {
    const Entity entity = m_entities.create();
    auto& record = m_entities.add<ObjectRecord>(entity);
    record.name = std::move(name);
    record.owner = owner != nullptr ? owner : &persistent_level();
    return m_objects.emplace_back(*this, entity);
}

void World::destroy(GameObject object) {
    if (object && !std::exchange(record_of(object).is_doomed, true)) {
        m_doomed.push_back(object);
    }
    if (!m_is_ticking) {
        destroy_doomed();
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
    }
    m_is_ticking = false;
    for (const GameObject& object : std::exchange(m_doomed, {})) {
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

void World::add_system(System system) { m_systems.push_back(std::move(system)); }

void World::run(TickGroup group, float seconds) {
    m_is_ticking = true;
    for (const System& system : m_systems) {
        if (system.group == group && (system.runs_in_editor || !m_is_editor_mode)) {
            system.run(*this, seconds);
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
