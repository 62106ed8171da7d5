// A registry as it is saved: a list of entities, each with its id and its components.
#pragma once

#include <reflgen/compare.hpp>
#include <reflgen/detail/entt_components.hpp>
#include <reflgen/traits.hpp>
#include <reflgen/value.hpp>

#include <array>
#include <span>
#include <string>
#include <tuple>

namespace reflgen::ecs::detail {

template <class Entity> struct Record {
    typename ::entt::entt_traits<Entity>::entity_type id = 0;
    std::vector<Object> components;

    [[nodiscard]] Entity entity() const { return Entity{id}; }
};

template <class Entity> using Records = std::vector<Record<Entity>>;

inline constexpr std::array<Property, 2> words_of_id{{{"Key", ""}, {"Required", ""}}};
inline constexpr std::array<Property, 1> words_of_components{{{"KeyByType", ""}}};

} // namespace reflgen::ecs::detail

template <class Entity> struct reflgen::StructTraits<reflgen::ecs::detail::Record<Entity>> {
    using Record = ecs::detail::Record<Entity>;
    static constexpr auto name = "entity";
    static constexpr std::tuple fields{
        StaticField{"id", &Record::id, "id", "", ecs::detail::words_of_id},
        StaticField{"components", &Record::components, "components", "",
                    ecs::detail::words_of_components}};
};

namespace reflgen::ecs::detail {

inline std::string_view name_of(const Object& component) {
    const Value* name =
        component.unknown() != nullptr ? component.unknown()->find("$typeName") : nullptr;
    if (name != nullptr && name->as_string() != nullptr) {
        return *name->as_string();
    }
    return component ? component.type()->name() : "";
}

/// In the order of their indices.
template <class Entity>
std::vector<Entity> entities_of(const ::entt::basic_registry<Entity>& registry) {
    const auto& storage = *registry.template storage<Entity>();
    std::vector<Entity> entities(storage.data(), storage.data() + storage.free_list());
    const auto index = [](Entity entity) { return ::entt::to_entity(entity); };
    if (!std::ranges::is_sorted(entities, {}, index)) {
        std::ranges::sort(entities, {}, index);
    }
    return entities;
}

template <class Storage> const ::entt::type_info& info_of(const Storage& storage) {
    if constexpr (requires { storage.info(); }) {
        return storage.info();
    } else {
        return storage.type();
    }
}

/// Fails for a storage of a reflected type whose components would not come back.
template <class Entity>
Result<void> check_storages(const ::entt::basic_registry<Entity>& registry,
                            const std::vector<const ComponentKind<Entity>*>& kinds) {
    std::vector<const Type*> types;
    for (const auto& [id, storage] : registry.storage()) {
        const ::entt::type_info& info = info_of(storage);
        if (std::ranges::any_of(kinds,
                                [&](const auto* kind) { return kind->id() == info.hash(); })) {
            if (id != info.hash() && !storage.empty()) {
                return Error(ErrorCode::WrongType,
                             std::string(info.name()) +
                                 " is in a named storage, which cannot be saved");
            }
            continue;
        }
        types = types.empty() ? Registry::global().types() : std::move(types);
        if (std::ranges::count(types, info.name(), &Type::cpp_name) > 0) {
            return Error(ErrorCode::NotReflected,
                         std::string(info.name()) +
                             " is a component only in sources that do not include "
                             "<reflgen/entt.hpp> first, so it could not be loaded; include that in "
                             "place of EnTT's header");
        }
    }
    return {};
}

/// Fails for a component with a Link, which would not follow as EnTT moves what it leads to.
template <class Entity> Result<void> check_has_no_links(const Records<Entity>& records) {
    std::vector<const Type*> types;
    const auto add = [&](const Type* type) {
        if (type != nullptr && std::ranges::count(types, type) == 0) {
            types.push_back(type);
        }
    };
    for (const Record<Entity>& record : records) {
        std::ranges::for_each(record.components, add, &Object::type);
    }
    for (std::size_t done = 0; done < types.size();) {
        const Type& type = *types[done++];
        for (const Field& field : type.fields()) {
            if (field.property("Link")) {
                return Error(ErrorCode::WrongType,
                             std::string(type.name()) + '.' + std::string(field.name()) +
                                 " is a Link, which a component cannot have; use an entt::entity");
            }
            add(&field.type());
        }
        add(type.element());
        std::ranges::for_each(type.parts(), add);
    }
    return {};
}

/// One storage, as Refs.
template <class Entity> class Column {
public:
    Column(const ::entt::basic_sparse_set<Entity>& storage, const ComponentKind<Entity>& kind)
        : m_storage(&storage), m_type(kind.type()), m_tag(kind.tag()) {}

    [[nodiscard]] bool has(Entity entity) const { return m_storage->contains(entity); }
    /// It is not const, as no part of a registry is for its adapter.
    [[nodiscard]] Ref at(Entity entity) const {
        return {m_tag != nullptr ? m_tag : const_cast<void*>(m_storage->value(entity)), *m_type};
    }

private:
    const ::entt::basic_sparse_set<Entity>* m_storage;
    const Type* m_type;
    void* m_tag;
};

template <class Entity>
std::vector<Column<Entity>> columns_of(const ::entt::basic_registry<Entity>& registry,
                                       const std::vector<const ComponentKind<Entity>*>& kinds) {
    std::vector<Column<Entity>> columns;
    for (const ComponentKind<Entity>* kind : kinds) {
        if (const auto* storage = registry.storage(kind->id());
            storage != nullptr && !storage->empty()) {
            columns.emplace_back(*storage, *kind);
        }
    }
    return columns;
}

/// Adds views of them, and copies of unknown data.
inline void add_others(std::vector<Object>& components, const OtherComponents& others) {
    for (const Object& other : others.all) {
        if (std::ranges::count(components, name_of(other), name_of) == 0) {
            components.push_back(other ? Object::view_of(const_cast<Object&>(other).ref())
                                       : *clone(other));
        }
    }
    std::ranges::sort(components, {}, name_of);
}

/// The components are views.
template <class Entity>
Result<Records<Entity>> records_of(const ::entt::basic_registry<Entity>& registry,
                                   std::span<const Entity> entities) {
    const auto kinds = component_kinds<Entity>();
    if (const Result<void> is_whole = check_storages(registry, kinds); !is_whole) {
        return is_whole.error();
    }
    const std::vector<Column<Entity>> columns = columns_of(registry, kinds);
    const auto* others = registry.template storage<OtherComponents>();
    Records<Entity> records(entities.size());
    std::vector<Object> found;
    for (std::size_t index = 0; index < entities.size(); ++index) {
        const Entity entity = entities[index];
        for (const Column<Entity>& column : columns) {
            if (column.has(entity)) {
                found.push_back(Object::view_of(column.at(entity)));
            }
        }
        if (others != nullptr && others->contains(entity)) {
            add_others(found, others->get(entity));
        }
        records[index] = {
            ::entt::to_integral(entity),
            {std::make_move_iterator(found.begin()), std::make_move_iterator(found.end())}};
        found.clear();
    }
    return records;
}

} // namespace reflgen::ecs::detail
