#include "function/framework/game_object.hpp"

#include "core/log.hpp"
#include "function/framework/object_record.hpp"
#include "function/framework/world.hpp"

#include <reflgen/registry.hpp>

namespace sandbox {

GameObject::operator bool() const {
    return m_world != nullptr && m_world->entities().is_alive(m_entity);
}

ObjectId GameObject::id() const { return *this ? record_of(*this).id : ""; }

std::string GameObject::name() const { return *this ? record_of(*this).name : ""; }

void* GameObject::find(const reflgen::Type& type) const {
    return m_world != nullptr ? m_world->entities().find(m_entity, type) : nullptr;
}

std::optional<reflgen::Ref> GameObject::tryGetComponent(std::string_view type_name) const {
    const reflgen::Type* type = reflgen::find_type(type_name);
    void* component = type != nullptr ? find(*type) : nullptr;
    return component != nullptr ? std::optional(reflgen::Ref(component, *type)) : std::nullopt;
}

std::string about(const std::string& object_name, const std::string& cause) {
    return "the object \"" + object_name + "\": " + cause;
}

void warn_about(GameObject object, const std::string& cause) {
    log::warn(about(object.name(), cause));
}

} // namespace sandbox
