#include "sandbox/render_level.hpp"

#include "function/mesh/mesh_component.hpp"
#include "function/transform/transform_component.hpp"
#include "harness/files.hpp"
#include "resource/image_asset.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>
#include <random>
#include <stdexcept>

namespace bench {
namespace {

constexpr int mesh_kinds = 8;
constexpr int material_kinds = 4;
constexpr float pi = std::numbers::pi_v<float>;

int quads_along_vase(int kind, Detail detail) {
    return detail == Detail::Low ? 3 + kind / 2 : 8 + 2 * kind;
}

/// As an OBJ file. It stands on its origin, and is 2 m high.
std::string vase(int kind, Detail detail) {
    const int side = quads_along_vase(kind, detail);
    std::string text;
    for (int ring = 0; ring <= side; ++ring) {
        const float v = static_cast<float>(ring) / static_cast<float>(side);
        const float radius = std::sqrt(std::sin(pi * (0.002F + 0.996F * v))) *
                             (0.7F + 0.15F * std::cos(v * 2 * static_cast<float>(kind)));
        for (int step = 0; step <= side; ++step) {
            const float u = static_cast<float>(step) / static_cast<float>(side);
            const float x = std::cos(2 * pi * u);
            const float y = std::sin(2 * pi * u);
            text += fmt::format("v {} {} {}\nvn {} {} {}\nvt {} {}\n", radius * x, radius * y,
                                2 * v, radius * x, radius * y, 2 * v - 1, u, v);
            if (const int corner = ring * (side + 1) + step + 1; ring > 0 && step > 0) {
                text += fmt::format("f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2} {3}/{3}/{3}\n",
                                    corner - side - 2, corner - side - 1, corner, corner - 1);
            }
        }
    }
    return text;
}

/// Checks of two colours.
void write_texture(const std::filesystem::path& file, std::array<int, 2> rgb) {
    constexpr std::uint32_t side = 512;
    sandbox::ImageAsset image{side, side, false, {}};
    for (std::uint32_t pixel = 0; pixel < side * side; ++pixel) {
        const int colour = rgb.at((pixel / 64 + pixel / side / 64) % 2);
        for (const int channel : {colour >> 16, colour >> 8, colour, 255}) {
            image.pixels.push_back(static_cast<std::byte>(channel & 255));
        }
    }
    if (const reflgen::Result<void> saved = sandbox::save_png(file, image); !saved) {
        throw std::runtime_error(saved.error().message());
    }
}

void write_assets(const std::filesystem::path& root, Detail detail) {
    write_file(root / "ground.obj", "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 40 0\n"
                                    "vt 40 40\nvt 0 40\nf 1/1 2/2 3/3 4/4\n");
    for (int kind = 0; kind < mesh_kinds; ++kind) {
        write_file(root / fmt::format("{}.obj", kind), vase(kind, detail));
    }
    write_texture(root / "finish.png", {0x00c000, 0x007000});
    write_texture(root / "normal.png", {0x8080ff, 0x9080fe});
    constexpr std::array<int, material_kinds> colours{0x909090, 0xc05030, 0x4070b0, 0xd0b050};
    for (std::size_t kind = 0; kind < colours.size(); ++kind) {
        write_texture(root / fmt::format("{}.png", kind),
                      {colours[kind], colours[kind] - 0x181818});
        write_file(
            root / fmt::format("{}.material.json", kind),
            fmt::format(
                R"({{"base_colour_texture_file": "{}.png", "normal_texture_file": "normal.png",)"
                R"( "metallic_roughness_texture_file": "finish.png"}})",
                kind));
    }
}

sandbox::ObjectInstanceRes make_object(const std::string& mesh, int material,
                                       const sandbox::Transform& transform) {
    auto placement = reflgen::make_ptr<sandbox::TransformComponent>();
    placement->m_transform = transform;
    auto looks = reflgen::make_ptr<sandbox::MeshComponent>();
    looks->m_mesh_res.m_sub_meshes.push_back(
        {mesh + ".obj", {}, fmt::format("{}.material.json", material)});
    sandbox::ObjectInstanceRes object;
    object.m_name = mesh;
    object.m_instanced_components.emplace_back(std::move(placement));
    object.m_instanced_components.emplace_back(std::move(looks));
    return object;
}

} // namespace

std::vector<sandbox::ObjectInstanceRes> make_render_level(const std::filesystem::path& root,
                                                          Detail detail, std::uint32_t seed) {
    write_assets(root, detail);
    std::vector<sandbox::ObjectInstanceRes> objects;
    sandbox::Transform transform;
    transform.m_scale = {160, 160, 1};
    objects.push_back(make_object("ground", 0, transform));

    std::mt19937 random(seed);
    std::uniform_real_distribution<float> unit;
    for (int index = 1; index < 10'000; ++index) {
        const std::div_t cell = std::div(index, 100);
        const float half_turn = pi * unit(random);
        transform.m_position = {3 * static_cast<float>(cell.rem - 50),
                                3 * static_cast<float>(cell.quot - 50), 0};
        transform.m_rotation = {std::cos(half_turn), 0, 0, std::sin(half_turn)};
        transform.m_scale = {1, 1, 0.5F + unit(random)};
        const auto kind = static_cast<int>(random() % mesh_kinds);
        objects.push_back(make_object(std::to_string(kind),
                                      static_cast<int>(random() % material_kinds), transform));
    }
    return objects;
}

} // namespace bench
