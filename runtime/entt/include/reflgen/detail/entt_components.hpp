// Learns of a program's component types. EnTT can make a storage only for a type that is known at
// compile time, and to make one for every reflected class would be slow, and would not compile for
// some. So a type is noted where the program's own code asks EnTT for its storage.
#pragma once

#include <reflgen/attachment.hpp>
#include <reflgen/object.hpp>
#include <reflgen/registry.hpp>

#include <entt/config/version.h>
#include <entt/entity/registry.hpp>

#include <algorithm>
#include <atomic>
#include <type_traits>
#include <vector>

static_assert(ENTT_VERSION_MAJOR * 100 + ENTT_VERSION_MINOR >= 313,
              "ReflGen::entt needs EnTT 3.13 or later");

namespace reflgen::ecs::detail {

/// What needs a component's C++ type.
template <class Entity> struct ComponentKind {
    using Storage = ::entt::basic_sparse_set<Entity>;

    ::entt::id_type (*id)();
    /// Null if it is not reflected.
    const Type* (*type)();
    Storage& (*storage)(::entt::basic_registry<Entity>& registry);
    bool (*has_listeners)(Storage& storage);
    /// Moves from the component.
    Result<void> (*emplace)(Storage& storage, Entity entity, Ref component);
    /// EnTT keeps no object for an empty class, so this stands in. Else it is null.
    void* (*tag)();
};

template <class T, class Entity> struct REFLGEN_DETAIL_LOCAL KindOf {
    using Kind = ComponentKind<Entity>;

    static ::entt::id_type id() { return ::entt::type_hash<T>::value(); }

    static const Type* type() {
        static constinit std::atomic<const Type*> known = nullptr;
        const Type* found = known.load(std::memory_order_acquire);
        if (found == nullptr) {
            known.store(found = find_type<T>(), std::memory_order_release);
        }
        return found;
    }

    static typename Kind::Storage& storage(::entt::basic_registry<Entity>& registry) {
        return registry.template storage<T>();
    }

    static bool has_listeners([[maybe_unused]] typename Kind::Storage& base) {
        using Typed = ::entt::storage_for_t<T, Entity>;
        if constexpr (requires(Typed& typed) { typed.on_construct().empty(); }) {
            return !static_cast<Typed&>(base).on_construct().empty();
        } else {
            return false;
        }
    }

    static Result<void> emplace(typename Kind::Storage& base, Entity entity,
                                [[maybe_unused]] Ref component) {
        if constexpr (std::is_empty_v<T>) {
            base.push(entity);
            return {};
        } else if constexpr (std::is_move_constructible_v<T>) {
            static_cast<::entt::storage_for_t<T, Entity>&>(base).emplace(
                entity, std::move(*static_cast<T*>(const_cast<void*>(component.data()))));
            return {};
        } else if (base.push(entity) != base.end()) {
            return Ref(base.value(entity), component.type()).set(component);
        } else {
            return Error(ErrorCode::NotCreatable, "it can be neither moved nor made by default");
        }
    }

    static void* tag() {
        alignas(T) static constinit unsigned char bytes[sizeof(T)]{};
        return std::is_empty_v<T> ? bytes : nullptr;
    }

    static constexpr Kind kind{&id, &type, &storage, &has_listeners, &emplace, &tag};
};

template <class Entity> std::string_view list_for() {
    return ::entt::type_name<ComponentKind<Entity>>::value();
}

template <class T, class Entity>
REFLGEN_DETAIL_LOCAL inline const Attachment noted{list_for<Entity>(), &KindOf<T, Entity>::kind};

#if ENTT_VERSION_MAJOR * 100 + ENTT_VERSION_MINOR >= 314
using Reactive = ::entt::reactive;
#else
using Reactive = void;
#endif

template <class T, class Entity>
concept MayBeReflected = (std::is_class_v<T> || std::is_enum_v<T>) && !std::is_same_v<T, Entity> &&
                         !std::is_same_v<T, Reactive> && requires { sizeof(T); };

/// Its Type is never void. To work out what it is notes the component.
template <class T, class Entity> struct Noting {};
template <class T, class Entity>
    requires MayBeReflected<T, Entity>
struct Noting<T, Entity> {
    template <const Attachment*> struct Mention {};
    using Type = Mention<&noted<T, Entity>>;
};

/// The reflected ones, by their types' names.
template <class Entity> std::vector<const ComponentKind<Entity>*> component_kinds() {
    std::vector<const ComponentKind<Entity>*> kinds;
    for (const void* attached : Attachment::all(list_for<Entity>())) {
        if (const auto* kind = static_cast<const ComponentKind<Entity>*>(attached);
            kind->type() != nullptr) {
            kinds.push_back(kind);
        }
    }
    // Each library that uses a type has noted it.
    const auto name = [](const auto* kind) { return kind->type()->name(); };
    std::ranges::sort(kinds, {}, name);
    kinds.erase(std::ranges::unique(kinds, {}, name).begin(), kinds.end());
    return kinds;
}

/// Null if the program has no storage for it.
template <class Entity> const ComponentKind<Entity>* find_kind(const Type& type) {
    for (const void* attached : Attachment::all(list_for<Entity>())) {
        if (const auto* kind = static_cast<const ComponentKind<Entity>*>(attached);
            kind->type() != nullptr && *kind->type() == type) {
            return kind;
        }
    }
    return nullptr;
}

/// An entity's components that no code has a storage for, and the data of those whose types are
/// unknown.
struct OtherComponents {
    OtherComponents() = default;
    OtherComponents(OtherComponents&&) = default;
    OtherComponents& operator=(OtherComponents&&) = default;
    ~OtherComponents() = default;

    std::vector<Object> all;
};

} // namespace reflgen::ecs::detail

/// It never matches, so EnTT's own choice stands, and so does that of a user's specialization.
template <class T, class Entity>
struct entt::storage_type<T, Entity, std::allocator<T>,
                          typename reflgen::ecs::detail::Noting<T, Entity>::Type> {};
