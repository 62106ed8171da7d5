#include "function/ecs/entities.hpp"

#include <reflgen/ref.hpp>

namespace sandbox {

Entities::~Entities() {
    // A system's state comes later than the components that it points at.
    while (!m_pools.empty()) {
        m_pools.pop_back();
    }
}

Entity Entities::create() {
    if (m_free_indices.empty()) {
        m_generations.push_back(0);
        m_is_dormant.push_back(false);
        return {static_cast<std::uint32_t>(m_generations.size() - 1), 0};
    }
    const std::uint32_t index = m_free_indices.back();
    m_free_indices.pop_back();
    return {index, m_generations[index]};
}

void Entities::destroy(Entity entity) {
    if (m_iterations > 0) {
        m_waiting_removals.emplace_back(entity, nullptr);
    } else if (is_alive(entity)) {
        for (std::size_t index = m_pools.size(); index-- > 0;) {
            m_pools[index]->remove(entity.index);
        }
        set_dormant(entity, false);
        ++m_generations[entity.index];
        m_free_indices.push_back(entity.index);
    }
}

void Entities::set_dormant(Entity entity, bool is_dormant) {
    if (is_alive(entity) && m_is_dormant[entity.index] != is_dormant) {
        m_is_dormant[entity.index] = is_dormant;
        m_dormant_count = is_dormant ? m_dormant_count + 1 : m_dormant_count - 1;
    }
}

void* Entities::find(Entity entity, Key key) const {
    const auto known = m_by_key.find(key);
    return known != m_by_key.end() && is_alive(entity) ? known->second->find(entity.index)
                                                       : nullptr;
}

void* Entities::add(Entity entity, const reflgen::Type& type) {
    return is_alive(entity) ? pool(type).add(entity.index) : nullptr;
}

void Entities::remove(Entity entity, Pool& from) {
    if (m_iterations > 0) {
        m_waiting_removals.emplace_back(entity, &from);
    } else if (is_alive(entity)) {
        from.remove(entity.index);
    }
}

void Entities::each(std::span<const reflgen::Type* const> types,
                    const std::function<void(Entity, void* const*)>& visit) {
    std::vector<const Pool*> pools(types.size());
    std::ranges::transform(types, pools.begin(), [&](const auto* type) { return &pool(*type); });
    std::vector<void*> components(types.size());
    const Iteration iteration(*this);
    const std::size_t slots = pools.front()->owners().size();
    for (std::size_t slot = 0; slot < slots; ++slot) {
        const std::uint32_t index = pools.front()->owners()[slot];
        std::ranges::transform(pools, components.begin(),
                               [&](const Pool* from) { return from->find(index); });
        if (std::ranges::count(components, nullptr) == 0 && !m_is_dormant[index]) {
            visit({index, m_generations[index]}, components.data());
        }
    }
}

std::vector<const reflgen::Type*>
Entities::pooled_types_derived_from(const reflgen::Type& base) const {
    std::vector<const reflgen::Type*> derived;
    std::ranges::copy_if(m_pooled_types, std::back_inserter(derived),
                         [&](const reflgen::Type* type) { return type->is_a(base); });
    return derived;
}

void Entities::drop_pool(const reflgen::Type& type) {
    std::erase(m_pooled_types, &type);
    if (const auto dropped = m_by_key.extract(&type)) {
        std::erase_if(m_pools, [&](const auto& kept) { return kept.get() == dropped.mapped(); });
    }
}

Pool& Entities::pool(const reflgen::Type& type) {
    const auto known = m_by_key.find(&type);
    if (known != m_by_key.end()) {
        return *known->second;
    }
    m_pooled_types.push_back(&type);
    return add_pool(&type,
                    {type.size(), type.alignment(),
                     [&type](void* memory) { return static_cast<bool>(type.create_at(memory)); },
                     [&type](void* object) { type.destroy_at(object); }});
}

Pool& Entities::add_pool(Key key, PooledType type) {
    return *(m_by_key[key] = m_pools.emplace_back(std::make_unique<Pool>(std::move(type))).get());
}

void Entities::end_iteration() {
    if (--m_iterations > 0) {
        return;
    }
    for (const auto& [entity, from] : std::exchange(m_waiting_removals, {})) {
        from != nullptr ? remove(entity, *from) : destroy(entity);
    }
}

} // namespace sandbox
