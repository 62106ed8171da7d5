#include "binary/changed_types.hpp"

#include "binary/contenders.hpp"
#include "function/mesh/mesh_component.hpp"
#include "function/physics/rigid_body_component.hpp"
#include "function/transform/transform_component.hpp"

#include <array>
#include <charconv>
#include <cstdlib>
#include <mutex>

namespace bench::changed {
namespace {

/// A float loads as the double that has its shortest digits.
double widened(float number) {
    std::array<char, 32> digits{};
    std::to_chars(digits.data(), digits.data() + digits.size() - 1, number);
    return std::strtod(digits.data(), nullptr);
}

Position widened(const sandbox::Vector3& old) {
    return {widened(old.x), widened(old.y), widened(old.z)};
}

void bring_up_to_date(reflgen::Ptr<sandbox::Component>& component) {
    if (const auto* placed = component.as<sandbox::TransformComponent>()) {
        const sandbox::Transform& old = placed->m_transform;
        auto placement = reflgen::make_ptr<Placement>();
        placement->m_transform = {old.m_rotation, widened(old.m_position), old.m_scale};
        component = std::move(placement);
    } else if (auto* rigid = component.as<sandbox::RigidBodyComponent>()) {
        sandbox::RigidBodyComponentRes& old = rigid->m_rigidbody_res;
        auto body = reflgen::make_ptr<Body>();
        body->m_rigidbody_res = {old.m_inverse_mass, std::move(old.m_shapes)};
        component = std::move(body);
    }
}

} // namespace

const reflgen::Registry& registry() {
    static reflgen::Registry types;
    static std::once_flag is_filled;
    std::call_once(is_filled, [] {
        types.add(reflgen::type_of<Placement>());
        types.add(reflgen::type_of<Body>());
        types.add(reflgen::type_of<sandbox::MeshComponent>());
        types.add(reflgen::type_of<sandbox::Box>());
    });
    return types;
}

Clip expected(const bench::Clip& old) {
    Clip clip{old.m_skeleton_file_path, {{}, old.m_clip_data.m_total_frame}, old.m_node_map};
    for (const sandbox::AnimationChannel& keys : old.m_clip_data.m_node_channels) {
        Channel channel{keys.m_rotation_keys, {}, keys.m_scaling_keys, keys.m_name};
        for (const sandbox::Vector3& position : keys.m_position_keys) {
            channel.m_position_keys.push_back(widened(position));
        }
        clip.m_clip_data.m_node_channels.push_back(std::move(channel));
    }
    return clip;
}

Level expected(const bench::Level& old) {
    Level level{deep_copy(old).m_objects, old.m_character_name, {}, old.m_gravity};
    for (sandbox::ObjectInstanceRes& object : level.m_objects) {
        for (reflgen::Ptr<sandbox::Component>& component : object.m_instanced_components) {
            bring_up_to_date(component);
        }
    }
    return level;
}

} // namespace bench::changed
