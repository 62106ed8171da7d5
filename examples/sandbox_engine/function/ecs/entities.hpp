#pragma once

#include "function/ecs/entity.hpp"
#include "function/ecs/layout.hpp"
#include "function/ecs/pool.hpp"
#include "resource/component.hpp"

#include <reflgen/type.hpp>

#include <algorithm>
#include <memory>
#include <span>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <utility>
#include <vector>

namespace sandbox {

/// Entities, and a pool for each type of their components.
///
/// The pool of a Component is made from its reflgen::Type, so it needs no C++ name here. Any other
/// struct can be attached too: that is how systems keep state that is not saved.
class Entities {
public:
    /// While one lives, `destroy` and `remove` wait. Each `each` has one.
    class Iteration {
    public:
        explicit Iteration(Entities& entities) : m_entities(entities) { ++m_entities.m_iterations; }
        Iteration(const Iteration&) = delete;
        Iteration& operator=(const Iteration&) = delete;
        ~Iteration() { m_entities.end_iteration(); }

    private:
        Entities& m_entities;
    };

    Entities() = default;
    Entities(const Entities&) = delete;
    Entities& operator=(const Entities&) = delete;
    ~Entities();

    Entity create();
    /// With all its components.
    void destroy(Entity entity);
    [[nodiscard]] bool is_alive(Entity entity) const {
        return entity.index < m_generations.size() &&
               m_generations[entity.index] == entity.generation;
    }

    /// `each` passes a dormant entity by, so no system moves it, though `find` works.
    void set_dormant(Entity entity, bool is_dormant);
    [[nodiscard]] bool is_dormant(Entity entity) const {
        return is_alive(entity) && m_is_dormant[entity.index];
    }

    /// Null if the entity is gone, or has none.
    [[nodiscard]] void* find(Entity entity, const reflgen::Type& type) const {
        return find(entity, &type);
    }
    template <class T> [[nodiscard]] T* find(Entity entity) const {
        return static_cast<T*>(find(entity, key_of<T>()));
    }

    /// A default one, or the one that is there. Null if the entity is gone, or the type cannot be
    /// created.
    void* add(Entity entity, const reflgen::Type& type);
    /// The entity must be alive.
    template <class T> T& add(Entity entity) {
        return *static_cast<T*>(pool<T>().add(entity.index));
    }

    void remove(Entity entity, const reflgen::Type& type) { remove(entity, pool(type)); }
    template <class T> void remove(Entity entity) { remove(entity, pool<T>()); }

    /// Not inside `each`.
    template <class... Kept> void remove_all_but(Entity entity) {
        const std::initializer_list<const Pool*> kept{&pool<Kept>()...};
        for (std::size_t index = m_pools.size(); index-- > 0;) {
            if (std::ranges::count(kept, m_pools[index].get()) == 0) {
                remove(entity, *m_pools[index]);
            }
        }
    }

    /// Calls visit(Entity, First&, Others&...) for each entity that has them all. Name the rarest
    /// first. What is added meanwhile may or may not be visited.
    template <class First, class... Others, class Visit> void each(Visit visit) {
        const Pool& first = pool<First>();
        const Iteration iteration(*this);
        const auto slots = static_cast<std::uint32_t>(first.owners().size());
        for (std::uint32_t slot = 0; slot < slots; slot += Pool::page_size) {
            visit_page<First, Others...>(visit, slot, std::min(Pool::page_size, slots - slot),
                                         first, pool<Others>()...);
        }
    }

    /// The same for types that are known only at run time.
    void each(std::span<const reflgen::Type* const> types,
              const std::function<void(Entity, void* const* components)>& visit);

    /// The types that are a `base` and have a pool, in the order of their first use.
    [[nodiscard]] std::vector<const reflgen::Type*>
    pooled_types_derived_from(const reflgen::Type& base) const;

    /// With its components, before the type is unloaded. Not inside `each`.
    void drop_pool(const reflgen::Type& type);

    /// With it, new entities that are created in this order come to lie where these do.
    [[nodiscard]] EntityLayout layout_for(std::span<const Entity> order) const;
    /// Before the first entity is created. It refuses one that makes no sense.
    [[nodiscard]] bool take_layout(const EntityLayout& layout);

private:
    /// A reflgen::Type, or the address of a variable that stands for a plain struct.
    using Key = const void*;

    template <class T> static Key key_of() {
        if constexpr (std::is_base_of_v<Component, T>) {
            return &reflgen::type_of<T>();
        } else if constexpr (std::is_const_v<T>) {
            return key_of<std::remove_const_t<T>>();
        } else {
            static char key = 0;
            return &key;
        }
    }

    template <class T> Pool& pool() {
        using Plain = std::remove_const_t<T>;
        if constexpr (std::is_base_of_v<Component, T>) {
            return pool(reflgen::type_of<T>());
        } else {
            const auto known = m_by_key.find(key_of<T>());
            return known != m_by_key.end()
                       ? *known->second
                       : add_pool(key_of<T>(),
                                  {sizeof(T), alignof(T),
                                   [](void* memory) { return ::new (memory) Plain() != nullptr; },
                                   [](void* object) { static_cast<Plain*>(object)->~Plain(); }});
        }
    }

    template <class First, class... Others, class Visit, class... Pools>
    void visit_page(Visit& visit, std::uint32_t begin, std::uint32_t count, const Pool& first,
                    const Pools&... others) {
        const auto owner_at = [&](std::uint32_t offset) { return first.owners()[begin + offset]; };
        const auto entity_of = [&](std::uint32_t index) {
            return Entity{index, m_generations[index]};
        };
        auto* const lead = first.at<First>(begin);
        // Entities that got their components together lie in step, and are a loop over arrays.
        if (m_dormant_count == 0 && first.runs_with(first, begin, count) &&
            (first.runs_with(others, begin, count) && ...)) {
            [&](Others*... rest) {
                for (std::uint32_t offset = 0; offset < count; ++offset) {
                    visit(entity_of(owner_at(offset)), lead[offset], rest[offset]...);
                }
            }(others.template at<Others>(begin)...);
            return;
        }
        for (std::uint32_t offset = 0; offset < count; ++offset) {
            const std::uint32_t index = owner_at(offset);
            if (index != Entity::none && (others.has(index) && ...) &&
                (m_dormant_count == 0 || !m_is_dormant[index])) {
                visit(entity_of(index), Pool::read_ahead_of(lead + offset),
                      Pool::read_ahead_of(others.template at<Others>(others.slot_of(index)))...);
            }
        }
    }

    [[nodiscard]] void* find(Entity entity, Key key) const;
    Pool& pool(const reflgen::Type& type);
    Pool& add_pool(Key key, PooledType type);
    void remove(Entity entity, Pool& from);
    void end_iteration();

    std::vector<std::uint32_t> m_generations;
    std::vector<std::uint32_t> m_free_indices;
    std::vector<bool> m_is_dormant;
    std::size_t m_dormant_count = 0;
    /// In the order that they were made, so that a run repeats exactly.
    std::vector<std::unique_ptr<Pool>> m_pools;
    std::unordered_map<Key, Pool*> m_by_key;
    std::vector<const reflgen::Type*> m_pooled_types;

    int m_iterations = 0;
    /// With no pool, the whole entity goes.
    std::vector<std::pair<Entity, Pool*>> m_waiting_removals;
};

} // namespace sandbox
