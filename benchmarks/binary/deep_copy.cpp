#include "binary/contenders.hpp"
#include "data/fields_by_hand.hpp"

namespace bench {
namespace {

template <class T> T copy_of(const T& value) { return value; }
sandbox::RigidBodyComponent copy_of(const sandbox::RigidBodyComponent& body);

template <class Base> reflgen::Ptr<Base> copy_of(const reflgen::Ptr<Base>& pointer) {
    reflgen::Ptr<Base> copy;
    visit_pointee(pointer, [&]<class T>(std::string_view /*name*/, const T& object) {
        copy = reflgen::make_ptr<T>(copy_of(object));
    });
    return copy;
}

sandbox::RigidBodyComponent copy_of(const sandbox::RigidBodyComponent& body) {
    const sandbox::RigidBodyComponentRes& from = body.m_rigidbody_res;
    sandbox::RigidBodyComponentRes copy{{}, from.m_inverse_mass, from.m_actor_type};
    copy.m_shapes.reserve(from.m_shapes.size());
    for (const sandbox::RigidBodyShape& shape : from.m_shapes) {
        copy.m_shapes.push_back({shape.m_local_transform, copy_of(shape.m_geometry)});
    }
    return {{}, std::move(copy)};
}

} // namespace

Clip deep_copy(const Clip& clip) { return clip; }

Level deep_copy(const Level& level) {
    Level copy{level.m_gravity, level.m_character_name, {}};
    copy.m_objects.reserve(level.m_objects.size());
    for (const sandbox::ObjectInstanceRes& object : level.m_objects) {
        copy.m_objects.push_back(
            {object.m_id, object.m_name, object.m_parent, object.m_definition, object.m_overrides});
        auto& components = copy.m_objects.back().m_instanced_components;
        components.reserve(object.m_instanced_components.size());
        for (const auto& component : object.m_instanced_components) {
            components.push_back(copy_of(component));
        }
    }
    return copy;
}

} // namespace bench
