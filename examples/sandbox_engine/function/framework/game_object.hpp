#pragma once

#include "function/ecs/entity.hpp"
#include "resource/object_ref.hpp"

#include <reflgen/ref.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace sandbox {

class World;

/// An Entity and its world. It is cheap to copy, and tests false once the object is gone.
class GameObject {
public:
    GameObject() = default;
    GameObject(World& world, Entity entity) : m_world(&world), m_entity(entity) {}

    explicit operator bool() const;
    operator Entity() const { return m_entity; }
    bool operator==(const GameObject&) const = default;

    [[nodiscard]] World& world() const { return *m_world; }
    [[nodiscard]] Entity entity() const { return m_entity; }
    // These two are empty once the object is gone.
    [[nodiscard]] ObjectId id() const;
    [[nodiscard]] std::string name() const;

    /// Null unless the object has a component of exactly this type.
    template <class T> [[nodiscard]] T* tryGetComponent() const {
        return static_cast<T*>(find(reflgen::type_of<T>()));
    }
    template <class T> [[nodiscard]] const T* tryGetComponentConst() const {
        return tryGetComponent<T>();
    }
    /// By its type's name in files.
    [[nodiscard]] std::optional<reflgen::Ref> tryGetComponent(std::string_view type_name) const;

private:
    [[nodiscard]] void* find(const reflgen::Type& type) const;

    World* m_world = nullptr;
    Entity m_entity;
};

/// For messages: `the object "NAME": CAUSE`.
std::string about(const std::string& object_name, const std::string& cause);
void warn_about(GameObject object, const std::string& cause);

} // namespace sandbox
