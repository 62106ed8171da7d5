#include "function/animation/animation_component.hpp"
#include "function/animation/bones.hpp"
#include "function/animation/clip_asset.hpp"
#include "function/transform/transform_component.hpp"
#include "sandbox/support/test_world.hpp"

#include <catch2/catch.hpp>

namespace sandbox {
namespace {

/// A root, an arm 1 above it, and a hand 1 along X. One clip lifts the arm by 2, and the other
/// turns it a quarter about Z.
struct Puppet : TestWorld {
    Puppet() {
        write_file("skeleton.json",
                   R"({"is_flat": true, "in_topological_order": true, "bones_map": [
            {"name": "root"},
            {"name": "arm", "index": 1, "binding_pose": {"position": {"z": 1}}, "tpose_matrix": {"v11": -1}},
            {"name": "hand", "index": 2, "parent_index": 1, "binding_pose": {"position": {"x": 1}},
             "tpose_matrix": {"v3": -1, "v11": -1}}]})");
        write_file("lift.json", R"({"clip_data": {"total_frame": 3, "node_channels": [
            {"position_keys": [{}, {"z": 2}]}]}})");
        write_file("turn.json", R"({"clip_data": {"total_frame": 1, "node_channels": [
            {"name": "arm", "rotation_keys": [{"w": -1, "z": -1}]}]}})");
        write_file("map.json", R"({"convert": [1]})");
        write_file("mesh.json",
                   R"({"vertex_buffer": [{"px": 1, "pz": 1}], "index_buffer": [0, 0, 0],
            "bind": [{"index0": 3, "weight0": 0.5, "weight1": 0.5}]})");
    }

    BlendState& start() {
        object = spawn("Puppet", R"([
            {"$typeName": "AnimationComponent", "$context": {"animation_res": {
                "skeleton_file_path": "skeleton.json",
                "blend_state": {"clip_count": 2, "blend_clip_file_path": ["lift.json", "turn.json"],
                    "blend_anim_skel_map_path": ["map.json"], "blend_clip_file_length": [1, 2],
                    "blend_weight": [1, 0], "blend_ratio": [0, 0]}}}},
            {"$typeName": "MeshComponent", "$context": {"mesh_res": {"sub_meshes": [
                {"obj_file_ref": "mesh.json"}]}}}])");
        return object.tryGetComponent<AnimationComponent>()->m_animation_res.m_blend_state;
    }

    [[nodiscard]] float hand_distance_to(const glm::vec3& place) const {
        return glm::distance(pose_bones(object).at(2).pose.position, place);
    }

    GameObject object;
};

} // namespace

TEST_CASE("a clip plays at its length, holds the last key of a short list, and loops") {
    Puppet test;
    BlendState& state = test.start();
    test.run(15);
    CHECK(state.m_blend_ratio[1] == Approx(0.125));
    CHECK(test.hand_distance_to({1, 0, 2}) < 1e-4);
    test.run(30);
    CHECK(test.hand_distance_to({1, 0, 3}) < 1e-4);
    state.m_blend_clip_file_length[0] = 0.5F;
    test.run(15);
    CHECK(state.m_blend_ratio[0] == Approx(0.25));
    test.world.set_editor_mode(true);
    test.run(5);
    CHECK(state.m_blend_ratio[0] == Approx(0.25));
    CHECK(test.hand_distance_to({1, 0, 1}) < 1e-4);
    CHECK(log::take_warnings().empty());
}

TEST_CASE("clips blend by their shares of the weight, on the bones that their masks allow") {
    Puppet test;
    BlendState& state = test.start();
    state.m_blend_ratio[0] = 0.5F;
    state.m_blend_weight = {3, 3};
    CHECK(test.hand_distance_to({0.70711, 0.70711, 2}) < 1e-4);
    test.write_file("mask.json", R"({"enabled": [1, 0, 1]})");
    state.m_blend_mask_file_path = {"mask.json"};
    CHECK(test.hand_distance_to({0, 1, 1}) < 1e-4);
    state.m_blend_weight = {0, 0};
    CHECK(test.hand_distance_to({1, 0, 1}) < 1e-4);
}

TEST_CASE("a skinned mesh reaches the snapshot with its skin matrices") {
    Puppet test;
    test.start().m_blend_weight = {0, 1};
    const MeshInstance instance = test.present().meshes.at(0);
    REQUIRE(instance.joint_count == 3);
    CHECK(instance.mesh->streams.at("joints").values == std::vector<float>{2, 0, 0, 0});
    CHECK(instance.mesh->streams.at("weights").values == std::vector<float>{1, 0, 0, 0});
    const glm::vec4 moved =
        test.snapshot.joints.at(instance.first_joint + 2) * glm::vec4(1, 0, 1, 1);
    CHECK(glm::distance(moved, {0, 1, 1, 1}) < 1e-4);
}

TEST_CASE("a broken animation file is named, and the mesh is still drawn") {
    const auto [url, text] = GENERATE(table<std::string, std::string>({
        {"skeleton.json", R"({"bones_map": [{}]})"},
        {"skeleton.json",
         R"({"is_flat": true, "in_topological_order": true, "bones_map": [{"index": 4}]})"},
        {"lift.json", R"({"clip_data": {"total_frame": -1}})"},
        {"map.json", R"({"convert": [-1]})"},
        {"map.json", R"({"convert": []})"},
        {"mesh.json",
         R"({"vertex_buffer": [{}], "index_buffer": [0, 0, 0], "bind": [{"index0": 9, "weight0": 1}]})"},
    }));
    Puppet test;
    test.present();
    log::take_warnings();
    test.write_file(url, text);
    test.start();
    test.run(2);
    const MeshInstance instance = test.present().meshes.at(0);
    CHECK((instance.joint_count == 0 || instance.joint_count >= instance.mesh->joint_count));
    CHECK_THAT(log::take_warnings().at(0), Catch::StartsWith(url));
}

TEST_CASE("nonsense in a blend state is named, and moves nothing") {
    Puppet test;
    BlendState& state = test.start();
    SECTION("no length") { state.m_blend_clip_file_length[0] = 0; }
    SECTION("a weight that is no number") { state.m_blend_weight[0] = std::nanf(""); }
    SECTION("a list that is too short") { state.m_blend_ratio.clear(); }
    test.run(5);
    CHECK(test.hand_distance_to({1, 0, 1}) < 1e-4);
    CHECK_THAT(log::take_warnings().at(0), Catch::Contains("\"Puppet\": blend_state."));
}

TEST_CASE("a mesh turns to face the way that its object travels") {
    Puppet test;
    const GameObject object = test.spawn("Walker", R"([
        {"$typeName": "TransformComponent", "$context": {"transform": {"rotation": {"z": 1}}}},
        {"$typeName": "MeshComponent", "$context": {"mesh_res": {"sub_meshes": [
            {"obj_file_ref": "mesh.json"}]}}},
        {"$typeName": "FaceTravelComponent", "$context": {}}])");
    for (int frame = 0; frame < 60; ++frame) {
        object.tryGetComponent<TransformComponent>()->m_transform.m_position.y += 0.05F;
        test.run(1);
    }
    test.run(10);
    const glm::vec3 front = test.present().meshes.at(0).to_world * glm::vec4(0, -1, 0, 0);
    CHECK(glm::distance(front, {0, 1, 0}) < 1e-3);
}

TEST_CASE("Piccolo's player has its bind pose, its short channel and a figure for its mesh") {
    if (piccolo_root().empty()) {
        return;
    }
    TestWorld test(piccolo_root());
    test.load();
    const GameObject player = test.world.player();
    test.world.set_editor_mode(true);
    const std::vector<Bone> bound = pose_bones(player);
    REQUIRE(bound.size() == 58);
    CHECK(glm::distance(bound[7].pose.position, {0, 0.0686, 1.8}) < 1e-4);
    for (const Bone& bone : bound) {
        for (int column = 0; column < 4; ++column) {
            CHECK(glm::distance(bone.skin[column], glm::mat4(1)[column]) < 1e-4);
        }
    }

    test.world.set_editor_mode(false);
    CHECK(glm::distance(pose_bones(player)[7].pose.position, bound[7].pose.position) > 0.04);
    const auto is_limb = [](const MeshInstance& instance) { return instance.mesh->is_stand_in; };
    CHECK(std::ranges::count_if(test.present().meshes, is_limb) > 40);

    const AnimationComponentRes& res =
        player.tryGetComponent<AnimationComponent>()->m_animation_res;
    const ClipAsset* clip = load_clip(test.assets, *load_skeleton_of(player, res),
                                      res.m_blend_state.m_blend_clip_file_path[0],
                                      res.m_blend_state.m_blend_anim_skel_map_path[0], "");
    REQUIRE(clip != nullptr);
    CHECK(clip->frames == 23);
    REQUIRE(clip->channels[0]->m_rotation_keys.size() == 22);
    CHECK(glm::dot(clip->sample(0, 1).rotation, to_glm(clip->channels[0]->m_rotation_keys[21])) ==
          Approx(1));
}

} // namespace sandbox
