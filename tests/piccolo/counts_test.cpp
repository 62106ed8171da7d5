// What the sample world is known to hold, read from the C++ members rather than from our writer.
#include "samples.hpp"
#include "support/catch.hpp"

#include "function/physics/rigid_body_component.hpp"
#include "function/transform/transform_component.hpp"
#include "resource/animation_clip.hpp"
#include "resource/level.hpp"
#include "resource/skeleton.hpp"
#include "resource/world.hpp"

#include <reflgen/json.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace piccolo_test {
namespace {

using namespace sandbox;
using Components = std::vector<reflgen::Ptr<Component>>;
using Counts = std::map<std::string, std::size_t>;

template <class T> T load(const std::string& url) {
    std::vector<reflgen::Error> stray_keys;
    auto value = reflgen::json::load<T>(samples_folder() / url, {.warnings = &stray_keys});
    if (!value) {
        FAIL(value.error().message());
    }
    return std::move(*value);
}

template <class T> T load_animation_file(const std::string& name) {
    return load<T>("asset/objects/character/player/components/animation/data/" + name);
}

LevelRes load_level() {
    return load<LevelRes>(load<WorldRes>("asset/world/hello.world.json").m_default_level_url);
}

/// The instance's components, then those of its definition that they do not replace.
Components take_merged_components(ObjectInstanceRes& object) {
    Components merged = std::move(object.m_instanced_components);
    auto definition = load<ObjectDefinitionRes>(object.m_definition);
    for (auto& component : definition.m_components) {
        const auto replaces = [&](const auto& own) { return own.type() == component.type(); };
        if (std::ranges::none_of(merged, replaces)) {
            merged.push_back(std::move(component));
        }
    }
    return merged;
}

std::vector<std::string> type_names(const Components& components) {
    std::vector<std::string> names;
    for (const auto& component : components) {
        REQUIRE(component);
        names.emplace_back(component.type()->name());
    }
    return names;
}

std::size_t count_boxes(const Components& components) {
    std::size_t boxes = 0;
    for (const auto& component : components) {
        if (const auto* body = component.as<RigidBodyComponent>()) {
            for (const RigidBodyShape& shape : body->m_rigidbody_res.m_shapes) {
                boxes += shape.m_geometry.as<Box>() != nullptr ? 1U : 0U;
            }
        }
    }
    return boxes;
}

} // namespace

TEST_CASE("the level has 31 objects, each with a name of its own") {
    const LevelRes level = load_level();
    CHECK(level.m_gravity.z == -15);
    REQUIRE(level.m_objects.size() == 31);
    CHECK(level.m_objects[0].m_name == "Emitter");
    CHECK(level.m_objects[1].m_name == "Player");
    CHECK(level.m_objects.back().m_name == "Fence");

    std::set<std::string> names;
    for (const ObjectInstanceRes& object : level.m_objects) {
        names.insert(object.m_name);
    }
    CHECK(names.size() == 31);
}

TEST_CASE("with their definitions, the objects have 95 components and 61 boxes") {
    LevelRes level = load_level();
    Counts instances;
    Counts components;
    std::size_t boxes = 0;
    for (ObjectInstanceRes& object : level.m_objects) {
        ++instances[std::filesystem::path(object.m_definition).stem().stem().string()];
        const Components merged = take_merged_components(object);
        for (const std::string& name : type_names(merged)) {
            ++components[name];
        }
        boxes += count_boxes(merged);
    }
    CHECK(instances == Counts{{"fence", 1},
                              {"floor", 1},
                              {"particle", 1},
                              {"player", 1},
                              {"stairs", 1},
                              {"wall", 17},
                              {"wall_block", 2},
                              {"wall_with_door", 5},
                              {"wall_with_window", 2}});
    CHECK(components == Counts{{"AnimationComponent", 1},
                               {"CameraComponent", 1},
                               {"LuaComponent", 1},
                               {"MeshComponent", 30},
                               {"MotorComponent", 1},
                               {"ParticleComponent", 1},
                               {"RigidBodyComponent", 29},
                               {"TransformComponent", 31}});
    CHECK(boxes == 61);
}

TEST_CASE("the player stands at (3, 3, 0), a quarter turn about Z") {
    LevelRes level = load_level();
    const Components components = take_merged_components(level.m_objects.at(1));
    REQUIRE(type_names(components) ==
            std::vector<std::string>{"TransformComponent", "AnimationComponent", "MeshComponent",
                                     "MotorComponent", "CameraComponent", "LuaComponent"});

    const Transform& transform = components[0].as<TransformComponent>()->m_transform;
    CHECK(transform.m_position.x == 3);
    CHECK(transform.m_position.y == 3);
    CHECK(transform.m_position.z == 0);
    CHECK(transform.m_rotation.w == std::sqrt(0.5F));
    CHECK(transform.m_rotation.z == std::sqrt(0.5F));
}

TEST_CASE("the skeleton has 58 bones, with the head 1.8 m up") {
    const auto skeleton = load_animation_file<SkeletonData>("skeleton_data_root.skeleton.json");
    REQUIRE(skeleton.m_bones_map.size() == 58);
    const RawBone& head = skeleton.m_bones_map[7];
    CHECK(head.m_name == "biped Head");

    // The matrix is the inverse of the bind pose, so it takes the head's position to the origin.
    const Matrix4x4& m = head.m_tpose_matrix;
    const float y = 0.0686F;
    const float z = 1.8F;
    CHECK(std::hypot(m.v1 * y + m.v2 * z + m.v3, m.v5 * y + m.v6 * z + m.v7,
                     m.v9 * y + m.v10 * z + m.v11) < 1e-3F);
}

TEST_CASE("the clip has 23 frames and 58 channels, each mapped to the bone of its name") {
    const AnimationClip clip =
        load_animation_file<AnimationAsset>("W2_CrouchWalk_Aim_F_Loop_IP.animation_clip.json")
            .m_clip_data;
    const auto skeleton = load_animation_file<SkeletonData>("skeleton_data_root.skeleton.json");
    const auto map = load_animation_file<AnimSkelMap>("anim.skeleton_map.json");
    CHECK(clip.m_total_frame == 23);
    REQUIRE(clip.m_node_channels.size() == 58);
    REQUIRE(map.m_convert.size() == 58);

    for (std::size_t i = 0; i < clip.m_node_channels.size(); ++i) {
        const AnimationChannel& channel = clip.m_node_channels[i];
        const auto bone = static_cast<std::size_t>(map.m_convert[i]);
        CHECK(channel.m_name == skeleton.m_bones_map.at(bone).m_name);
        CHECK(channel.m_rotation_keys.size() == (channel.m_name == "root" ? 22U : 23U));
    }
}

TEST_CASE("the mask enables 213 bones") {
    CHECK(load_animation_file<BoneBlendMask>("anim.skeleton_mask.json").m_enabled ==
          std::vector<int>(213, 1));
}

} // namespace piccolo_test
