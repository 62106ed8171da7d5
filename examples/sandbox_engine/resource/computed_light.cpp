#include "resource/computed_light.hpp"

#include "resource/pixels.hpp"

#include <cmath>
#include <numbers>

namespace sandbox {
namespace {

/// In the world, and on the surface of a cube with sides of 2.
glm::vec3 point_on_cube(std::size_t face, const glm::vec2& place) {
    const float s = 2 * place.x - 1;
    const float t = 2 * place.y - 1;
    const glm::vec3 points[] = {{1, -s, -t}, {-1, s, -t}, {s, t, 1},
                                {s, -t, -1}, {s, 1, -t},  {-s, -1, -t}};
    return points[face];
}

template <class Light> CubeImages paint_cube(std::uint32_t side, Light light_from) {
    CubeImages cube;
    for (std::size_t face = 0; face < cube.size(); ++face) {
        cube[face] = paint_hdr_image(side, [&](const glm::vec2& place) {
            return glm::vec4(light_from(glm::normalize(point_on_cube(face, place))), 1);
        });
    }
    return cube;
}

glm::vec4 integrate_brdf(const glm::vec2& place) {
    constexpr int samples = 128;
    const float facing = place.x;
    const float alpha = place.y * place.y;
    const glm::vec3 view(std::sqrt(1 - facing * facing), 0, facing);
    const auto unshadowed = [&](float cosine) {
        return cosine / (cosine * (1 - alpha / 2) + alpha / 2);
    };
    glm::vec2 sum(0);
    for (int index = 0; index < samples; ++index) {
        // A golden spiral of half vectors, as dense as GGX is.
        const float share = (static_cast<float>(index) + 0.5F) / samples;
        const float turn =
            2 * std::numbers::pi_v<float> * std::numbers::phi_v<float> * static_cast<float>(index);
        const float cosine = std::sqrt((1 - share) / (1 + (alpha * alpha - 1) * share));
        const float sine = std::sqrt(std::max(0.0F, 1 - cosine * cosine));
        const glm::vec3 half(sine * std::cos(turn), sine * std::sin(turn), cosine);
        const float lit = glm::reflect(-view, half).z;
        if (lit > 0) {
            const float along = glm::dot(view, half);
            const float fresnel = std::pow(1 - along, 5.0F);
            sum += glm::vec2(1 - fresnel, fresnel) * unshadowed(facing) * unshadowed(lit) * along /
                   (cosine * facing);
        }
    }
    return {sum / float{samples}, 0, 1};
}

} // namespace

CubeImages compute_daylight() {
    return paint_cube(64, [](const glm::vec3& direction) {
        const glm::vec3 horizon(0.34, 0.4, 0.46);
        const glm::vec3 zenith(0.05, 0.13, 0.36);
        const glm::vec3 ground(0.09, 0.085, 0.08);
        return direction.z >= 0 ? glm::mix(zenith, horizon, std::exp(-5 * direction.z))
                                : glm::mix(ground, horizon, std::exp(20 * direction.z));
    });
}

CubeImages compute_irradiance(const CubeMap& sky) {
    struct Patch {
        glm::vec3 direction;
        glm::vec3 light;
    };
    constexpr int side = 16;
    constexpr float area = 4.0F / (side * side);
    std::vector<Patch> patches;
    for (std::size_t face = 0; face < sky.size(); ++face) {
        for (int index = 0; index < side * side; ++index) {
            const glm::vec2 place =
                (glm::vec2(glm::ivec2(index % side, index / side)) + 0.5F) / float{side};
            const glm::vec3 point = point_on_cube(face, place);
            const float solid_angle = area / std::pow(glm::length(point), 3.0F);
            patches.push_back({glm::normalize(point), colour_at(*sky[face], place) * solid_angle});
        }
    }
    return paint_cube(8, [&](const glm::vec3& normal) {
        glm::vec3 sum(0);
        for (const Patch& patch : patches) {
            sum += patch.light * std::max(0.0F, glm::dot(normal, patch.direction));
        }
        return sum / std::numbers::pi_v<float>;
    });
}

ImageAsset compute_brdf_table() { return paint_hdr_image(32, integrate_brdf); }

} // namespace sandbox
