// The gameplay API. The engine's components, C++ scripts and Lua all act on the world through it.
#pragma once

#include "core/math.hpp"
#include "function/ecs/entity.hpp"
#include "platform/input.hpp"
#include "resource/component.hpp"
#include "resource/object_ref.hpp"

#include <reflgen/annotations.hpp>
#include <reflgen/call.hpp>

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sandbox {

class World;

/// A script's public header specializes it, since others can find that type only at run time.
template <class T> struct ComponentType {
    static_assert(std::is_base_of_v<Component, T>,
                  "only a class that derives from Component is one");

    static const reflgen::Type& get() { return reflgen::type_of<T>(); }
};

STRUCT(RayHit) {
    Entity m_object;
    Vector3 m_position;
    /// Out of the surface.
    Vector3 m_normal;
    float m_distance = 0;
};

/// A handle to the world, good for the call that it was given to. So is a pointer to a component:
/// keep the Entity, or for a level's file an ObjectRef.
///
/// Lua has each method that is marked Enable, in its table `ScriptWorld`.
CLASS(ScriptWorld, WhiteListFields) {
    REFLECTION_BODY(ScriptWorld);

public:
    ScriptWorld(World& world) : m_world(&world) {}

    // Components. A type may be the engine's, a script's own, or from another's public header.

    /// Null if the entity is gone, or has none.
    template <class T> [[nodiscard]] T* find(Entity entity) const {
        return static_cast<T*>(find_of_type(entity, type_for<T>()));
    }
    /// A default one, or the one that is there. Null if the entity is gone.
    template <class T> T* add(Entity entity) const {
        return static_cast<T*>(add_of_type(entity, type_for<T>()));
    }
    template <class T> void remove(Entity entity) const {
        remove_component(entity, type_for<T>().name());
    }
    // The same by the name of a type.
    [[nodiscard]] META(Enable) bool has_component(Entity entity, std::string_view type_name) const;
    META(Enable) void add_component(Entity entity, std::string_view type_name) const;
    META(Enable) void remove_component(Entity entity, std::string_view type_name) const;

    /// Calls visit(Entity, Components&...) for each entity that has them all. Name the rarest
    /// first.
    template <class... Components, class Visit> void each(Visit visit) const {
        static_assert(sizeof...(Components) > 0, "name the components: each<A, B>(...)");
        const std::array types{&type_for<Components>()...};
        [&]<std::size_t... Indices>(std::index_sequence<Indices...>) {
            each_of_types(types, [&](Entity entity, void* const* components) {
                visit(entity, *static_cast<Components*>(components[Indices])...);
            });
        }(std::index_sequence_for<Components...>());
    }

    /// Calls a reflected method, which is how to reach the code of another script's component.
    template <class T, class... Arguments>
    reflgen::Result<reflgen::Object> call(Entity entity, std::string_view method,
                                          Arguments&&... arguments) const {
        void* component = find<T>(entity);
        if (component == nullptr) {
            return reflgen::Error("the entity has no " + std::string(type_for<T>().name()));
        }
        return reflgen::Ref(component, type_for<T>())
            .call(method, std::forward<Arguments>(arguments)...);
    }

    // Objects. One that is not found is an entity that is not alive.

    /// With no definition, the object has no components.
    [[nodiscard]] META(Enable) Entity
        spawn(std::string_view name, std::string_view definition_url = "") const;
    /// It is at this position before any of its methods is called.
    META(Enable) Entity spawn_at(std::string_view name, std::string_view definition_url,
                                 const Vector3& position) const;
    /// With its children, at the end of the tick group.
    META(Enable) void destroy(Entity entity) const;
    [[nodiscard]] META(Enable) bool is_alive(Entity entity) const;
    /// The first of this name.
    [[nodiscard]] META(Enable) Entity find_object(std::string_view name) const;
    [[nodiscard]] META(Enable) std::string name_of(Entity entity) const;
    /// The local player's pawn.
    [[nodiscard]] META(Enable) Entity player() const;
    [[nodiscard]] META(Enable) Entity resolve(const ObjectRef& ref) const;
    [[nodiscard]] META(Enable) ObjectRef ref_to(Entity entity) const;

    // Places, in the world

    [[nodiscard]] META(Enable) Entity parent_of(Entity entity) const;
    [[nodiscard]] META(Enable) std::vector<Entity> children_of(Entity entity) const;
    /// It stays where it is. With no parent given, it has none.
    META(Enable) void set_parent(Entity entity, Entity parent = {}) const;
    /// As of the last physics step, so that it does not depend on which object ticks first.
    [[nodiscard]] Pose pose_of(Entity entity) const;
    [[nodiscard]] META(Enable) Vector3 position_of(Entity entity) const;
    META(Enable) void move_to(Entity entity, const Vector3& position) const;
    /// The first body on the way, if any. It passes through triggers, and through `ignored`.
    [[nodiscard]] META(Enable) std::optional<RayHit> raycast(const Vector3& from, const Vector3& to,
                                                             Entity ignored = {}) const;

    // The game. It does what is asked of it once this frame has ended.

    /// A name has letters, digits, spaces, '-' and '_'. A failure is a warning.
    META(Enable) void save_game(std::string_view name) const;
    META(Enable) void load_game(std::string_view name) const;
    [[nodiscard]] META(Enable) bool has_saved_game(std::string_view name) const;
    /// To a world or a level, whose URL may have options.
    META(Enable) void travel(std::string_view url) const;
    META(Enable) void quit() const;

    // The network

    /// False on a client, where the server's changes overwrite replicated fields.
    [[nodiscard]] META(Enable) bool has_authority() const;
    /// Calls a `net.Server` method on the server, or a `net.Client` one at the player who owns the
    /// object. Each argument must be of exactly its parameter's type. A failure is a warning.
    template <class T, class... Arguments>
    void call_remote(Entity entity, std::string_view method, const Arguments&... arguments) const {
        const std::array<reflgen::Ref, sizeof...(Arguments)> list{reflgen::Ref{arguments}...};
        call_remote_of_type(entity, type_for<T>(), method, list);
    }

    // Input, and the log

    [[nodiscard]] META(Enable) bool is_down(Key key) const;
    [[nodiscard]] META(Enable) bool was_pressed(Key key) const;
    static void log(std::string_view text);
    /// Each different text is shown once.
    static void warn(std::string_view text);

private:
    template <class T> static const reflgen::Type& type_for() {
        return ComponentType<std::remove_const_t<T>>::get();
    }

    [[nodiscard]] void* find_of_type(Entity entity, const reflgen::Type& type) const;
    void* add_of_type(Entity entity, const reflgen::Type& type) const;
    void each_of_types(std::span<const reflgen::Type* const> types,
                       const std::function<void(Entity, void* const*)>& visit) const;
    void call_remote_of_type(Entity entity, const reflgen::Type& base, std::string_view method,
                             std::span<const reflgen::Ref> arguments) const;

    World* m_world;
};

} // namespace sandbox
