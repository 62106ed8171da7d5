// Saves and loads an entt::registry with all its reflected components. Include it in place of
// EnTT's own header. docs/entt.md is the manual.
#pragma once

#include <reflgen/detail/entt_loading.hpp>

#include <entt/entt.hpp>

#include <optional>
#include <unordered_map>

template <class Entity> struct reflgen::AdapterTraits<entt::basic_registry<Entity>> {
    using Saved = ecs::detail::Entities<Entity>;

    static Result<Saved> save(const entt::basic_registry<Entity>& registry) {
        return ecs::detail::records_of<Entity>(registry, ecs::detail::entities_of(registry))
            .transform(
                [](ecs::detail::Records<Entity> records) { return Saved(std::move(records)); });
    }

    static Saved start(entt::basic_registry<Entity>& registry) { return Saved(registry); }

    static Result<void> load(entt::basic_registry<Entity>& registry, Saved entities,
                             const Context& context) {
        return entities.finish(registry, context);
    }
};

// It is not called entt, which would hide EnTT's own within reflgen.
namespace reflgen::ecs {

/// Those that are reflected, in the order of their types' names.
template <class Entity>
std::vector<Ref> components(entt::basic_registry<Entity>& registry, Entity entity) {
    std::vector<Ref> found;
    for (const auto& column : detail::columns_of(registry, detail::component_kinds<Entity>())) {
        if (column.has(entity)) {
            found.push_back(column.at(entity));
        }
    }
    if (auto* others = registry.template try_get<detail::OtherComponents>(entity)) {
        for (Object& other : others->all) {
            if (other) {
                found.push_back(other.ref());
            }
        }
        std::ranges::sort(found, {}, [](const Ref& component) { return component.type().name(); });
    }
    return found;
}

/// Empty if the entity has none, or is gone.
template <class Entity>
std::optional<Ref> component(entt::basic_registry<Entity>& registry, Entity entity,
                             const Type& type) {
    const auto* kind = detail::find_kind<Entity>(type);
    if (const auto* storage = kind != nullptr ? registry.storage(kind->id()) : nullptr;
        storage != nullptr && storage->contains(entity)) {
        return detail::Column<Entity>(*storage, *kind).at(entity);
    }
    if (auto* others = registry.template try_get<detail::OtherComponents>(entity)) {
        for (Object& other : others->all) {
            if (other && *other.type() == type) {
                return other.ref();
            }
        }
    }
    return std::nullopt;
}

/// Adds a default one, unless the entity has one. Returns that.
template <class Entity>
Result<Ref> add(entt::basic_registry<Entity>& registry, Entity entity, const Type& type) {
    Result<void> added;
    if (!registry.valid(entity)) {
        added = Error(ErrorCode::Empty, "the entity is gone");
    } else if (!component(registry, entity, type)) {
        added = type.create().and_then(
            [&](Object fresh) { return detail::Filler<Entity>(registry).add(entity, fresh); });
    }
    if (!added) {
        return added.error();
    }
    const std::optional<Ref> found = component(registry, entity, type);
    return found ? Result<Ref>(*found) : Error(ErrorCode::Empty, "a listener has removed it");
}

/// Returns whether the entity had one.
template <class Entity>
bool remove(entt::basic_registry<Entity>& registry, Entity entity, const Type& type) {
    const auto* kind = detail::find_kind<Entity>(type);
    auto* storage = kind != nullptr ? registry.storage(kind->id()) : nullptr;
    const bool had_one = storage != nullptr && storage->remove(entity);
    auto* others = registry.template try_get<detail::OtherComponents>(entity);
    const auto is_of_type = [&](const Object& other) { return other && *other.type() == type; };
    return (others != nullptr && std::erase_if(others->all, is_of_type) > 0) || had_one;
}

/// Makes a new entity in `to` for each of these, and returns them in the same order. References
/// among them lead to the new ones. Any other stays if the registries are one, and else becomes
/// null.
template <class Entity>
Result<std::vector<Entity>> copy(const entt::basic_registry<Entity>& from,
                                 std::span<const std::type_identity_t<Entity>> entities,
                                 entt::basic_registry<Entity>& to, const Context& context = {}) {
    if (!std::ranges::all_of(entities, [&](Entity entity) { return from.valid(entity); })) {
        return Error(ErrorCode::Empty, "one of the entities is gone");
    }
    Result<detail::Records<Entity>> records =
        detail::records_of(from, entities).and_then([&](const auto& views) {
            return detail::check_has_no_links(views).and_then(
                [&] { return clone(views, context); });
        });
    if (!records) {
        return records.error();
    }
    std::vector<Entity> made;
    std::unordered_map<Entity, Entity> copies;
    for (detail::Record<Entity>& record : *records) {
        copies.emplace(record.entity(), made.emplace_back(to.create()));
        record.id = entt::to_integral(made.back());
    }
    const auto remap = [&](Entity& reference) {
        if (const auto found = copies.find(reference); found != copies.end()) {
            reference = found->second;
        } else if (&from != &to) {
            reference = entt::null;
        }
    };
    const Result<void> filled =
        detail::for_each_reference<Entity>(Ref{*records}, remap, context).and_then([&] {
            return detail::Filler<Entity>(to).add_all(*records, context);
        });
    if (!filled) {
        for (const Entity entity : made) {
            if (to.valid(entity)) {
                to.destroy(entity);
            }
        }
        return filled.error();
    }
    return made;
}

/// Copies all of a prefab's entities, in the order of its file.
template <class Entity>
Result<std::vector<Entity>> instantiate(const entt::basic_registry<Entity>& prefab,
                                        entt::basic_registry<Entity>& to,
                                        const Context& context = {}) {
    return copy(prefab, detail::entities_of(prefab), to, context);
}

} // namespace reflgen::ecs
