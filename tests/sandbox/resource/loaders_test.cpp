#include "function/mesh/hidden_from_view.hpp"
#include "function/mesh/mesh_component.hpp"
#include "resource/pixels.hpp"
#include "sandbox/support/test_world.hpp"

#include <catch2/catch.hpp>

namespace sandbox {
namespace {

using namespace std::string_literals;

constexpr auto square_obj = "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nvt 0 0\nvt 0 1\nvt 1 1\nvt 1 0\n"
                            "f 1/1 2/2 3/3 4/4\n";

void require_one_load_warning(const std::string& place, const std::string& cause) {
    const std::vector<std::string> warnings = log::take_warnings();
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0], Catch::Contains(place) && Catch::Contains(cause));
}

void write_flat_png(const TestWorld& test, const std::string& url, std::uint32_t side, float grey) {
    test.write_file(url, "");
    REQUIRE(save_png(test.folder / url, paint_image(side, [&](const glm::vec2& /*place*/) {
                         return glm::vec4(grey);
                     })));
}

std::string mesh_components(const std::string& sub_mesh) {
    return R"([{"$typeName": "TransformComponent", "$context": {"transform": {"position": {"x": 5}}}},
               {"$typeName": "MeshComponent", "$context": {"mesh_res": {"sub_meshes": [)" +
           sub_mesh + "]}}}]";
}

} // namespace

TEST_CASE("an OBJ quad is welded, and gets flat normals and tangents along u") {
    TestWorld test;
    test.write_file("square.obj", square_obj);
    const MeshAsset& mesh = load_mesh(test.assets, "square.obj");
    CHECK(mesh.indices.size() == 6);
    CHECK(mesh.streams.at("normal").values ==
          std::vector<float>{0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1});
    CHECK(mesh.streams.at("tangent").values ==
          std::vector<float>{0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0});
    CHECK(mesh.streams.at("uv").values[3] == 1);
    CHECK(mesh.bounds.max == glm::vec3(2, 1, 0));
    CHECK(&load_mesh(test.assets, "square.obj") == &mesh);
    CHECK(log::take_warnings().empty());
}

TEST_CASE("triangles with no area or no UVs still get unit normals and tangents") {
    TestWorld test;
    test.write_file("thin.obj", "v 0 0 0\nv 1 0 0\nv 0 1 1\nvn 0 0 0\nf 1 1 1\nf 1//1 2//1 3//1\n");
    const MeshAsset& mesh = load_mesh(test.assets, "thin.obj");
    REQUIRE_FALSE(mesh.is_stand_in);
    CHECK(mesh.streams.at("uv").values[0] == 0.5F);
    for (const char* name : {"normal", "tangent"}) {
        const std::vector<float>& values = mesh.streams.at(name).values;
        for (std::size_t at = 0; at < values.size(); at += 3) {
            CHECK(std::hypot(values[at], values[at + 1], values[at + 2]) == Approx(1));
        }
    }
}

TEST_CASE("a broken mesh names its file and its fault, and gets the stand-in") {
    const auto [url, text, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"a.obj", "", "empty"},
        {"a.obj", "not a mesh", "no triangles"},
        {"a.obj", "v 0 0 0\nf 1 2 3\n", "lacks"},
        {"a.obj", "v 0 0 0\nf 1 -7 1\n", "lacks"},
        {"a.obj", "v 0 0 0\nf 1 1 1\nf 1 1 1 9\n", "lacks"},
        {"a.obj", "v 0 0 0\nf 1 1 1\nf 1 1 1 -9 1\n", "lacks"},
        {"a.obj", "v 0 0 0\nf 0 1 1\n", "line"},
        {"a.obj", "v 1e99 0 0\nf 1 1 1\n", "not finite"},
        {"a.json", R"({"vertex_buffer": [{}], "index_buffer": [0, 0, -1]})", "index_buffer[2]"},
        {"a.json", R"({"vertex_buffer": [{}], "index_buffer": [0, 0]})", "multiple of 3"},
        {"a.json", R"({"vertex_buffer": [{}], "bind": [{}, {}]})", "one for each vertex"},
    }));
    CAPTURE(text);
    TestWorld test;
    test.write_file(url, text);
    CHECK(&load_mesh(test.assets, url) == &stand_in_mesh());
    require_one_load_warning(url, cause);
}

TEST_CASE("an image is held top row first") {
    TestWorld test;
    // A TGA of 1 by 2, which has its bottom row first, and blue before red.
    test.write_file("a.tga", "\0\0\2\0\0\0\0\0\0\0\0\0\1\0\2\0\x18\0\xff\0\0\0\0\xff"s);
    const ImageAsset* image = load_image(test.assets, "a.tga");
    REQUIRE(image != nullptr);
    CHECK(colour_at(*image, {0, 0}).r == Approx(1));
    CHECK(colour_at(*image, {0, 1}).b == Approx(1));
}

TEST_CASE("an image that is broken, cut short or huge is refused") {
    const auto [bytes, cause] = GENERATE(table<std::string, std::string>({
        {"", "no PNG"},
        {"words", "no PNG"},
        {"\0\0\2\0\0\0\0\0\0\0\0\0\x40\0\x40\0\x18\0abc"s, "cut short"},
        {"\0\0\2\0\0\0\0\0\0\0\0\0\xff\xff\xff\xff\x18\0"s, "65535 by 65535 pixels is too large"},
        {"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 9 +X 16\n\2\2\0\x10\x81\1"s, "the image is"},
    }));
    TestWorld test;
    test.write_file("picture", bytes);
    CHECK(load_image(test.assets, "picture") == nullptr);
    require_one_load_warning("picture", cause);
}

TEST_CASE("a missing base colour shows, and other missing maps are neutral") {
    TestWorld test;
    const MaterialAsset& plain = load_material(test.assets, "");
    CHECK(log::take_warnings().empty());
    test.write_file("m.json",
                    R"({"base_colour_texture_file": "c.png", "normal_texture_file": "n.png"})");
    check_material(test.assets, "m.json");
    CHECK(log::take_warnings().size() == 2);
    const MaterialAsset& material = load_material(test.assets, "m.json");
    CHECK(log::take_warnings().empty());
    CHECK(material.base_colour == stand_in_material().base_colour);
    CHECK(material.base_colour != plain.base_colour);
    CHECK(material.normal == plain.normal);
    CHECK(&load_material(test.assets, "gone.json") == &stand_in_material());
}

TEST_CASE("daylight stands in for a missing environment") {
    TestWorld test;
    const EnvironmentAsset& environment = load_environment(test.assets);
    require_one_load_warning("rendering.global.json", "");
    const glm::vec4 from_above = colour_at(*environment.irradiance[2], {0.5, 0.5});
    CHECK(from_above.b > 2 * from_above.r);
    CHECK(colour_at(*environment.specular[0], {0.5, 0.1}).b >
          colour_at(*environment.specular[0], {0.5, 0.9}).b);
    // A mirror, seen head on, gives back just its F0.
    CHECK(colour_at(*environment.brdf, {1, 0}).r == Approx(1).margin(0.01));
    CHECK(colour_at(*environment.brdf, {1, 1}).r == Approx(0.31).margin(0.04));
}

TEST_CASE("cube faces of bytes, or of other sizes, are made to fit") {
    TestWorld test;
    write_flat_png(test, "a.png", 4, 0.5F);
    write_flat_png(test, "small.png", 2, 0.5F);
    test.write_file(rendering_settings_url, R"({"directional_light": {"direction": {"z": 3}},
        "skybox_specular_map": {"negative_x_map": "a.png", "positive_x_map": "a.png",
            "negative_y_map": "a.png", "positive_y_map": "a.png",
            "negative_z_map": "a.png", "positive_z_map": "small.png"}})");
    const EnvironmentAsset& environment = load_environment(test.assets);
    require_one_load_warning("small.png", "one size");
    CHECK(environment.towards_sun == world_up);
    for (std::size_t face = 0; face < 6; ++face) {
        CHECK(environment.specular[face]->is_hdr);
        CHECK(environment.specular[face]->width == 4);
        // Under an even sky, a white surface is as bright as the sky.
        CHECK(colour_at(*environment.irradiance[face], {0.2, 0.7}).g ==
              Approx(0.216).margin(0.003));
    }
}

TEST_CASE("the snapshot follows a mesh component as it changes") {
    TestWorld test;
    test.world.set_editor_mode(GENERATE(false, true));
    test.write_file("square.obj", square_obj);
    const GameObject object =
        test.spawn("Thing", mesh_components(R"({"obj_file_ref": "gone.obj"})"));
    require_one_load_warning("gone.obj", "No such file");
    REQUIRE(test.present().meshes.size() == 1);
    CHECK(test.snapshot.environment != nullptr);
    CHECK(test.snapshot.meshes[0].mesh->is_stand_in);
    CHECK(test.snapshot.meshes[0].material == &stand_in_material());

    SubMeshRes& sub_mesh = object.tryGetComponent<MeshComponent>()->m_mesh_res.m_sub_meshes[0];
    sub_mesh.m_obj_file_ref = "square.obj";
    sub_mesh.m_transform.m_position.y = 2;
    CHECK(test.present().meshes.at(0).mesh == &load_mesh(test.assets, "square.obj"));
    CHECK(test.snapshot.meshes[0].material == &load_material(test.assets, ""));
    CHECK(test.snapshot.meshes[0].to_world[3] == glm::vec4(5, 2, 0, 1));
    sub_mesh.m_material = "gone.json";
    CHECK(test.present().meshes.at(0).material == &stand_in_material());

    SECTION("and leaves out one that is hidden") {
        test.world.entities().add<HiddenFromView>(object.entity());
        CHECK(test.present().meshes.empty());
    }
    SECTION("and leaves out one that is nowhere") {
        log::take_warnings();
        sub_mesh.m_transform.m_scale.x = std::nanf("");
        CHECK(test.present().meshes.empty());
        require_one_load_warning("Thing", "not finite");
    }
}

TEST_CASE("an object whose definition is missing is drawn as the stand-in") {
    TestWorld test;
    spawn(test.world, ObjectInstanceRes{.m_name = "Lost", .m_definition = "gone.object.json"});
    REQUIRE(test.present().meshes.size() == 1);
    CHECK(test.snapshot.meshes[0].mesh == &stand_in_mesh());
}

TEST_CASE("the meshes of Piccolo's level have 600 triangles") {
    if (piccolo_root().empty()) {
        return;
    }
    TestWorld test(piccolo_root());
    test.load();
    std::size_t indices = 0;
    for (const MeshInstance& instance : test.present().meshes) {
        indices += instance.mesh->is_stand_in ? 0 : instance.mesh->indices.size();
    }
    CHECK(indices == std::size_t{3} * 600);
    CHECK(test.snapshot.environment->specular[0]->width == 256);
    CHECK(load_material(test.assets, "").base_colour->width > 1);
    // The player's mesh, and one of its textures.
    const auto is_of_a_file = [](const std::string& text) {
        return text.find("No such file") != std::string::npos;
    };
    CHECK(std::ranges::count_if(log::take_warnings(), is_of_a_file) == 2);
}

} // namespace sandbox
