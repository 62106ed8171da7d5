#include "function/ecs/entities.hpp"

#include <reflgen/registry.hpp>

namespace sandbox {
namespace {

/// Hands out the `taken` places in their order, and then those that are `free` as that would.
FreeList layout_of(std::size_t size, const FreeList& free, const FreeList& taken) {
    FreeList listed = free;
    listed.insert(listed.end(), taken.rbegin(), taken.rend());
    std::vector<bool> is_listed(size);
    for (const std::uint32_t place : listed) {
        is_listed[place] = true;
    }
    FreeList all;
    for (std::uint32_t place = 0; place < size; ++place) {
        if (!is_listed[place]) {
            all.push_back(place);
        }
    }
    all.insert(all.end(), listed.begin(), listed.end());
    return all;
}

bool is_layout(FreeList list) {
    std::ranges::sort(list);
    return list.empty() ||
           (list.back() == list.size() - 1 && std::ranges::adjacent_find(list) == list.end());
}

} // namespace

EntityLayout Entities::layout_for(std::span<const Entity> order) const {
    FreeList indices(order.size());
    std::ranges::transform(order, indices.begin(), &Entity::index);
    EntityLayout layout{
        m_generations, layout_of(m_generations.size(), m_free_indices, indices), {}};
    for (const reflgen::Type* type : m_pooled_types) {
        const Pool& pool = *m_by_key.at(type);
        FreeList slots;
        for (const std::uint32_t index : indices) {
            if (pool.has(index)) {
                slots.push_back(pool.slot_of(index));
            }
        }
        layout.m_pools.push_back(
            {std::string(type->name()), layout_of(pool.owners().size(), pool.holes(), slots)});
    }
    return layout;
}

bool Entities::take_layout(const EntityLayout& layout) {
    if (!m_generations.empty() || layout.m_generations.size() != layout.m_indices.size() ||
        !is_layout(layout.m_indices) ||
        !std::ranges::all_of(layout.m_pools, is_layout, &PoolLayout::m_slots)) {
        return false;
    }
    m_generations = layout.m_generations;
    m_is_dormant.resize(m_generations.size());
    m_free_indices = layout.m_indices;
    for (const PoolLayout& saved : layout.m_pools) {
        const reflgen::Type* type = reflgen::find_type(saved.m_type);
        if (type != nullptr && type->is_a(reflgen::type_of<Component>())) {
            pool(*type).take_layout(saved.m_slots);
        }
    }
    return true;
}

} // namespace sandbox
