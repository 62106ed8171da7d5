// Puts records into a registry.
#pragma once

#include <reflgen/detail/entt_records.hpp>
#include <reflgen/for_each.hpp>

#include <optional>

namespace reflgen::ecs::detail {

/// Gives entities their components.
template <class Entity> class Filler {
public:
    explicit Filler(::entt::basic_registry<Entity>& registry) : m_registry(&registry) {}

    /// Moves from the component.
    Result<void> add(Entity entity, Object& component) {
        const Place place = component ? place_for(*component.type()) : Place();
        if (place.kind == nullptr) {
            m_registry->template get_or_emplace<OtherComponents>(entity).all.push_back(
                std::move(component));
            return {};
        }
        // A listener may have added a default one, along with another component.
        place.storage->remove(entity);
        return emplace(place, entity, component);
    }

    /// Adds and removes those that no listener would hear of.
    Result<void> add_unheard(Record<Entity>& record) {
        std::vector<Object>& all = record.components;
        auto kept = all.begin();
        for (Object& component : all) {
            const Place place = component ? place_for(*component.type()) : Place();
            if (place.kind == nullptr || place.has_listeners) {
                std::swap(*kept++, component);
            } else if (place.storage->contains(record.entity()) && !make_room(place, record)) {
                return has_two(record, component);
            } else if (Result<void> added = emplace(place, record.entity(), component); !added) {
                return added;
            }
        }
        all.erase(kept, all.end());
        return {};
    }

    Result<void> add_all(Records<Entity>& records, const Context& context) {
        for (Record<Entity>& record : records) {
            const std::vector<Object> copies = copies_at_risk(record, context);
            for (Object& component : record.components) {
                // A listener may destroy an entity.
                if (Result<void> added = m_registry->valid(record.entity())
                                             ? add(record.entity(), component)
                                             : Result<void>();
                    !added) {
                    return added;
                }
            }
            for (const Object& copy : copies) {
                if (Result<void> restored = restore(record.entity(), copy.ref(), context);
                    !restored) {
                    return restored;
                }
            }
        }
        return {};
    }

    static Error refuse(const Record<Entity>& record, ErrorCode code, const std::string& cause) {
        return {code, "the entity " + std::to_string(record.id) + ' ' + cause};
    }
    static Error has_two(const Record<Entity>& record, const Object& component) {
        return refuse(record, ErrorCode::RepeatedKey,
                      "has two of " + std::string(component.type()->name()));
    }

private:
    struct Place {
        const Type* type = nullptr;
        const ComponentKind<Entity>* kind = nullptr;
        ::entt::basic_sparse_set<Entity>* storage = nullptr;
        bool has_listeners = false;
    };

    Place place_for(const Type& type) {
        if (const auto known = std::ranges::find(m_places, &type, &Place::type);
            known != m_places.end()) {
            return *known;
        }
        Place place{&type, find_kind<Entity>(type)};
        if (place.kind != nullptr) {
            place.storage = &place.kind->storage(*m_registry);
            place.has_listeners = place.kind->has_listeners(*place.storage);
        }
        return m_places.emplace_back(place);
    }

    /// Removes the one that a listener gave the new entity. Returns false if the record has two.
    static bool make_room(const Place& place, const Record<Entity>& record) {
        return std::ranges::count(record.components, place.type, &Object::type) == 1 &&
               place.storage->remove(record.entity());
    }

    /// EnTT's way to say that one component needs another is a listener that calls
    /// emplace_or_replace, which would put a default in the place of the data.
    std::vector<Object> copies_at_risk(const Record<Entity>& record, const Context& context) {
        std::vector<Object> copies;
        if (std::ranges::none_of(record.components, [&](const Object& component) {
                return component && place_for(*component.type()).has_listeners;
            })) {
            return copies;
        }
        const auto add_copy = [&](const Ref& component) {
            if (Result<Object> copy = shallow_clone(component, context)) {
                copies.push_back(*std::move(copy));
            }
        };
        for (const Place& place : m_places) {
            if (place.kind != nullptr && place.storage->contains(record.entity()) &&
                std::ranges::count(record.components, place.type, &Object::type) == 0) {
                add_copy(Column<Entity>(*place.storage, *place.kind).at(record.entity()));
            }
        }
        for (const Object& component : record.components) {
            // The last one is added after all listeners but its own.
            if (component && &component != &record.components.back()) {
                add_copy(component.ref());
            }
        }
        return copies;
    }

    Result<void> restore(Entity entity, const Ref& copy, const Context& context) {
        const Place place = place_for(copy.type());
        if (place.kind == nullptr || !place.storage->contains(entity)) {
            return {};
        }
        const Ref now = Column<Entity>(*place.storage, *place.kind).at(entity);
        if (equal(now, copy)) {
            return {};
        }
        const Result<Object> blank = copy.type().create();
        return blank && equal(now, blank->ref()) ? assign(now, copy, context) : Result<void>();
    }

    static Result<void> emplace(const Place& place, Entity entity, Object& component) {
        const Result<void> added = place.kind->emplace(*place.storage, entity, component.ref());
        return added ? added
                     : Error(added.error().code(),
                             std::string(place.type->name()) + ": " + added.error().cause());
    }

    ::entt::basic_registry<Entity>* m_registry;
    std::vector<Place> m_places;
};

/// visit(Entity&) for each entity that the value holds.
template <class Entity, class Visit>
Result<void> for_each_reference(Ref value, Visit visit, const Context& context) {
    // If it is not reflected, no field has it.
    const Type* type = find_type<Entity>();
    if (type == nullptr) {
        return {};
    }
    return for_each(
        value, *type,
        [&](Ref held) { visit(*static_cast<Entity*>(const_cast<void*>(held.data()))); }, context);
}

/// An entity that was destroyed before the save must not come to mean the next that is created.
template <class Entity>
void retire_missing(::entt::basic_registry<Entity>& registry, const Context& context) {
    const Type* entity_type = find_type<Entity>();
    std::vector<Object> holders;
    for (const ComponentKind<Entity>* kind : component_kinds<Entity>()) {
        const auto* storage = registry.storage(kind->id());
        if (storage == nullptr || entity_type == nullptr || !kind->type()->may_hold(*entity_type)) {
            continue;
        }
        const Column<Entity> column(*storage, *kind);
        for (const Entity entity : *storage) {
            if (entity != ::entt::tombstone) {
                holders.push_back(Object::view_of(column.at(entity)));
            }
        }
    }
    std::vector<Entity> missing;
    const auto note = [&](Entity held) {
        if (held != ::entt::null && held != ::entt::tombstone && !registry.valid(held)) {
            missing.push_back(held);
        }
    };
    // An adapter that cannot save here only hides its references from this.
    static_cast<void>(for_each_reference<Entity>(Ref{std::as_const(holders)}, note, context));
    // Past the signals, since no listener should hear of these.
    ::entt::basic_storage<Entity, Entity>& entities = registry.template storage<Entity>();
    for (const Entity gone : missing) {
        const Entity last =
            ::entt::entt_traits<Entity>::construct(::entt::to_entity(gone), registry.current(gone));
        if (last == ::entt::tombstone ||
            (!registry.valid(last) && ::entt::to_version(last) <= ::entt::to_version(gone))) {
            if constexpr (requires { entities.generate(gone); }) {
                entities.erase(entities.generate(gone));
            } else {
                entities.erase(entities.emplace(gone));
            }
        }
    }
}

/// What a registry is saved as. While one is read, each record goes into it as the next begins,
/// which takes half the time of keeping them all. Each entity gets the id that it had, so
/// references to it hold, also outside the registry.
template <class Entity> class Entities {
public:
    Entities() = default;
    explicit Entities(Records<Entity> records) : m_records(std::move(records)) {}
    explicit Entities(::entt::basic_registry<Entity>& target) : m_target(&target) {}

    [[nodiscard]] std::size_t size() const { return m_stored + m_records.size(); }
    void resize(std::size_t size) { m_records.resize(size - std::min(size, m_stored)); }
    /// A reader never returns to one that it has appended another after.
    Record<Entity>& at(std::size_t index) {
        return index < m_stored ? m_spare : m_records[index - m_stored];
    }

    Record<Entity>& append() {
        if (m_target == nullptr || m_records.size() != 1) {
            return m_records.emplace_back();
        }
        store(m_records[0]);
        ++m_stored;
        m_records[0].id = 0;
        return m_records[0];
    }

    Result<void> finish(::entt::basic_registry<Entity>& target, const Context& context) {
        m_target = &target;
        begin();
        for (Record<Entity>& record : m_records) {
            store(record);
        }
        // Listeners may look at other entities, so they hear of nothing until all are there.
        return m_status.and_then([&] { return m_filler->add_all(m_heard, context); })
            .transform([&] { retire_missing(target, context); });
    }

private:
    void begin() {
        if (!m_filler) {
            m_filler.emplace(*m_target);
            m_status = check_storages(*m_target, component_kinds<Entity>()).transform([&] {
                m_target->clear();
            });
        }
    }

    /// It leaves the record with no components.
    void store(Record<Entity>& record) {
        begin();
        if (Result<void> stored = m_status ? create(record) : Result<void>(); !stored) {
            m_status = std::move(stored);
        }
        record.components.clear();
    }

    Result<void> create(Record<Entity>& record) {
        if (record.entity() == ::entt::null || record.entity() == ::entt::tombstone) {
            return Filler<Entity>::refuse(record, ErrorCode::OutOfRange,
                                          "has an id that EnTT keeps for itself");
        }
        if (m_target->create(record.entity()) != record.entity()) {
            return Filler<Entity>::refuse(record, ErrorCode::RepeatedKey,
                                          "has the index of another");
        }
        Result<void> added = m_filler->add_unheard(record);
        return !added || record.components.empty()
                   ? added
                   : check_components(m_heard.emplace_back(std::move(record)));
    }

    static Result<void> check_components(const Record<Entity>& record) {
        const std::vector<Object>& all = record.components;
        for (auto next = all.begin(); next != all.end(); ++next) {
            if (!*next && next->unknown() == nullptr) {
                return Filler<Entity>::refuse(record, ErrorCode::Empty, "has null for a component");
            }
            if (*next && std::ranges::count(all.begin(), next, next->type(), &Object::type) > 0) {
                return Filler<Entity>::has_two(record, *next);
            }
        }
        return {};
    }

    Records<Entity> m_records;
    ::entt::basic_registry<Entity>* m_target = nullptr;
    std::optional<Filler<Entity>> m_filler;
    /// How many records came before those above.
    std::size_t m_stored = 0;
    Record<Entity> m_spare;
    /// The components that wait for the end.
    Records<Entity> m_heard;
    Result<void> m_status;
};

} // namespace reflgen::ecs::detail

template <class Entity> struct reflgen::SequenceTraits<reflgen::ecs::detail::Entities<Entity>> {
    using Entities = ecs::detail::Entities<Entity>;
    using Element = ecs::detail::Record<Entity>;

    static std::size_t size(const Entities& entities) { return entities.size(); }
    static void resize(Entities& entities, std::size_t size) { entities.resize(size); }
    static Element& at(Entities& entities, std::size_t index) { return entities.at(index); }
    static Element& append(Entities& entities) { return entities.append(); }
};
