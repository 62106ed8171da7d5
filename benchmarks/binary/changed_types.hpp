// The clip and the level some releases later: fields are added, removed and reordered, and
// positions are doubles, so that their lists are no longer one copy.
#pragma once

#include "data/sample_data.hpp"
#include "resource/rigid_body.hpp"

#include <reflgen/annotations.hpp>
#include <reflgen/registry.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace bench::changed {

STRUCT(Position, Alias : "Vector3") {
    double x = 0;
    double y = 0;
    double z = 0;
};

STRUCT(Channel, Alias : "AnimationChannel") {
    std::vector<sandbox::Quaternion> m_rotation_keys;
    std::vector<Position> m_position_keys;
    std::vector<sandbox::Vector3> m_scaling_keys;
    std::string m_name;
    float m_weight = 1;
};

/// It has lost node_count.
STRUCT(ClipData, Alias : "AnimationClip") {
    std::vector<Channel> m_node_channels;
    std::int64_t m_total_frame = 0;
};

STRUCT(Clip, Alias : "AnimationAsset") {
    std::string m_skeleton_file_path;
    ClipData m_clip_data;
    sandbox::AnimNodeMap m_node_map;
};

STRUCT(Pose, Alias : "Transform") {
    sandbox::Quaternion m_rotation;
    Position m_position;
    sandbox::Vector3 m_scale{1, 1, 1};
};

STRUCT(Placement, Alias : "TransformComponent") : sandbox::Component {
    bool m_is_static = false;
    Pose m_transform;
};

/// It has lost actor_type.
STRUCT(BodyData, Alias : "RigidBodyComponentRes") {
    float m_inverse_mass = 0;
    std::vector<sandbox::RigidBodyShape> m_shapes;
};

STRUCT(Body, Alias : "RigidBodyComponent") : sandbox::Component {
    BodyData m_rigidbody_res;
};

STRUCT(Level, Alias : "LevelRes") {
    std::vector<sandbox::ObjectInstanceRes> m_objects;
    std::string m_character_name;
    std::string m_sky;
    sandbox::Vector3 m_gravity;
};

/// What a changed level's pointers can hold.
const reflgen::Registry& registry();

// What reading the old data must give, worked out by hand.
Clip expected(const bench::Clip& old);
Level expected(const bench::Level& old);

} // namespace bench::changed
