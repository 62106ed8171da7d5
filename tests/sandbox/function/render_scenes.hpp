// Assets and snapshots that are made in code, so that pictures depend on the renderer alone.
#pragma once

#include "resource/render_snapshot.hpp"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <span>

namespace sandbox::scenes {

/// `colour_at` takes the middle of a pixel, from 0 to 1.
template <typename ColourAt> ImageAsset paint(std::uint32_t side, bool is_hdr, ColourAt colour_at) {
    ImageAsset image{side, side, is_hdr, {}};
    const auto append = [&](const auto& pixel) {
        const auto bytes = std::as_bytes(std::span(&pixel.x, 4));
        image.pixels.insert(image.pixels.end(), bytes.begin(), bytes.end());
    };
    for (std::uint32_t pixel = 0; pixel < side * side; ++pixel) {
        const glm::uvec2 place(pixel % side, pixel / side);
        const glm::vec2 uv = (glm::vec2(place) + 0.5F) / static_cast<float>(side);
        const glm::vec4 colour(colour_at(uv), 1);
        is_hdr ? append(colour) : append(glm::u8vec4(colour * 255.0F + 0.5F));
    }
    return image;
}

inline ImageAsset plain(const glm::vec3& colour, bool is_hdr = false) {
    return paint(1, is_hdr, [&](const glm::vec2& /*uv*/) { return colour; });
}

/// A sheet of quads. `point_at` takes a UV, and the front is where U runs right and V up.
template <typename PointAt> MeshAsset sheet(std::uint32_t side, PointAt point_at) {
    MeshAsset mesh;
    const auto append = [&](const char* name, const auto& value) {
        VertexStream& stream = mesh.streams[name];
        stream.components = value.length();
        stream.values.insert(stream.values.end(), &value.x, &value.x + value.length());
    };
    for (std::uint32_t vertex = 0; vertex < (side + 1) * (side + 1); ++vertex) {
        const glm::uvec2 at(vertex % (side + 1), vertex / (side + 1));
        const glm::vec2 uv = glm::vec2(at) / static_cast<float>(side);
        const glm::vec3 point = point_at(uv);
        const glm::vec3 tangent = glm::normalize(point_at(uv + glm::vec2(0.001F, 0)) - point);
        append("position", point);
        append("normal",
               glm::normalize(glm::cross(tangent, point_at(uv + glm::vec2(0, 0.001F)) - point)));
        append("tangent", tangent);
        append("uv", uv);
        append("joints", glm::vec4(0, 1, 0, 0));
        const float upper = glm::smoothstep(0.3F, 0.7F, uv.y);
        append("weights", glm::vec4(1 - upper, upper, 0, 0));
        mesh.bounds = {glm::min(mesh.bounds.min, point), glm::max(mesh.bounds.max, point)};
        if (at.x < side && at.y < side) {
            const std::uint32_t above = vertex + side + 1;
            mesh.indices.insert(mesh.indices.end(),
                                {vertex, vertex + 1, above + 1, vertex, above + 1, above});
        }
    }
    return mesh;
}

/// It stands on its origin.
inline MeshAsset egg(float radius, float height) {
    return sheet(16, [=](const glm::vec2& uv) {
        const float turn = uv.x * glm::two_pi<float>();
        const float climb = glm::mix(0.01F, 0.99F, uv.y) * glm::pi<float>();
        return glm::vec3(glm::vec2(glm::cos(turn), glm::sin(turn)) * glm::sin(climb) * radius,
                         (1 - glm::cos(climb)) * height / 2);
    });
}

inline glm::mat4 at(float x, float y, float z = 0) {
    return glm::translate(glm::mat4(1), {x, y, z});
}

/// Its assets point at each other, so it stays where it is.
struct Studio {
    Studio() = default;
    Studio(const Studio&) = delete;
    Studio& operator=(const Studio&) = delete;

    /// Looks along +Y at the origin, with nothing to see but the sky.
    [[nodiscard]] RenderSnapshot empty() const {
        RenderSnapshot snapshot;
        snapshot.view = {{0, -7, 3}, glm::normalize(glm::vec3(0, 7, -2.2F)), world_up, 65};
        snapshot.environment = &daylight;
        return snapshot;
    }

    /// One ball for each map, from left to right. The last is mirrored.
    [[nodiscard]] RenderSnapshot materials() const {
        RenderSnapshot snapshot = empty();
        snapshot.meshes = {{&ground, &checked, at(0, 0)},
                           {&ball, &metal, at(-3, 0)},
                           {&ball, &glowing, at(-1.5F, 2)},
                           {&ball, &bumpy, at(-0.5F, -1.5F)},
                           {&ball, &sooty, at(1.2F, 2)},
                           {&ball, &bumpy, glm::scale(at(2.4F, -1), {-1, 1, 0.7F})}};
        return snapshot;
    }

    /// Two pillars that bend in their own ways, and sparks that pass behind one.
    [[nodiscard]] RenderSnapshot motion() const {
        RenderSnapshot snapshot = empty();
        const auto bent = [](float angle) {
            return glm::rotate(at(0, 0, 1.5F), angle, {0, 1, 0}) * at(0, 0, -1.5F);
        };
        snapshot.joints = {at(0, 0), bent(1.3F), at(0, 0), bent(-0.7F)};
        snapshot.meshes = {{&ground, &checked, at(0, 0)},
                           {&pillar, &clay, at(-2.5F, -1), 0, 2},
                           {&pillar, &clay, at(2, -1), 2, 2}};
        for (int spark = 0; spark < 8; ++spark) {
            const float along = static_cast<float>(spark) / 7;
            snapshot.particles.push_back(
                {{4 * along, 0, 0.6F + along}, {0.6F, 0.9F}, {4, 2 * along, 0.1F, 1 - along / 2}});
        }
        snapshot.particle_batches = {{&dot, 0, 5}, {&dot, 5, 3}};
        return snapshot;
    }

    MeshAsset ground =
        sheet(1, [](const glm::vec2& uv) { return glm::vec3(uv * 16.0F - 8.0F, 0); });
    MeshAsset ball = egg(0.9F, 1.8F);
    MeshAsset pillar = egg(0.4F, 3.2F);

    ImageAsset white = plain({1, 1, 1});
    ImageAsset black = plain({0, 0, 0});
    ImageAsset red = plain({0.8F, 0.3F, 0.2F});
    ImageAsset rough = plain({0, 0.7F, 0});
    ImageAsset polished = plain({0, 0.15F, 1});
    ImageAsset flat = plain({0.5F, 0.5F, 1});
    ImageAsset checks = paint(64, false, [](const glm::vec2& uv) {
        const glm::ivec2 square(uv * 8.0F);
        return glm::vec3((square.x + square.y) % 2 == 0 ? 0.7F : 0.62F);
    });
    ImageAsset stripes = paint(32, false, [](const glm::vec2& uv) {
        return glm::vec3(glm::step(0.0F, glm::sin(uv.y * 25)));
    });
    ImageAsset bumps = paint(64, false, [](const glm::vec2& uv) {
        return glm::normalize(glm::vec3(glm::sin(uv * glm::vec2(50, 25)), 1)) / 2.0F + 0.5F;
    });
    ImageAsset dot = paint(16, false, [](const glm::vec2& uv) {
        return glm::vec3(glm::smoothstep(0.0F, 0.4F, 0.5F - glm::length(uv - 0.5F)), 0, 0);
    });

    MaterialAsset checked{&checks, &rough, &flat, &white, &black};
    MaterialAsset clay{&red, &rough, &flat, &white, &black};
    MaterialAsset metal{&white, &polished, &flat, &white, &black};
    MaterialAsset bumpy{&red, &rough, &bumps, &white, &black};
    MaterialAsset sooty{&white, &rough, &flat, &stripes, &black};
    MaterialAsset glowing{&black, &rough, &flat, &white, &stripes};

    static ImageAsset horizon(const glm::vec3& tint) {
        return paint(8, true, [&](const glm::vec2& uv) {
            return glm::mix(glm::vec3(0.1F, 0.2F, 0.5F), tint, uv.y);
        });
    }

    /// Each side has its own tint, so that a face in the wrong place shows in the metal.
    std::array<ImageAsset, 6> sky{
        horizon({0.6F, 0.2F, 0.1F}),
        horizon({0.1F, 0.5F, 0.1F}),
        paint(8, true, [](const glm::vec2& /*uv*/) { return glm::vec3(0.1F, 0.2F, 0.5F); }),
        paint(8, true, [](const glm::vec2& /*uv*/) { return glm::vec3(0.04F); }),
        horizon({0.4F, 0.4F, 0.4F}),
        horizon({0.5F, 0.4F, 0.05F})};
    ImageAsset glow = plain({0.12F, 0.15F, 0.22F}, true);
    ImageAsset brdf = plain({0.9F, 0.01F, 0}, true);
    EnvironmentAsset daylight{.irradiance = {&glow, &glow, &glow, &glow, &glow, &glow},
                              .specular = {sky.data(), &sky[1], &sky[2], &sky[3], &sky[4], &sky[5]},
                              .brdf = &brdf,
                              .towards_sun = glm::normalize(glm::vec3(-0.7F, -0.3F, 0.7F)),
                              .sun_colour = {3, 2.8F, 2.4F},
                              .ambient = glm::vec3(0.02F),
                              .wants_antialiasing = false};
};

} // namespace sandbox::scenes
