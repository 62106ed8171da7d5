#include "function/particle/emitter.hpp"

#include "resource/pixels.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace sandbox {
namespace {

constexpr int fountain_emitter = 0;
constexpr int logo_emitter = 1;

/// From 0 to 1. The standard's distributions differ between libraries, and its engines do not.
float roll(std::mt19937& dice) { return static_cast<float>(dice() >> 8U) * 0x1p-24F; }

glm::vec3 roll_vector(std::mt19937& dice) { return {roll(dice), roll(dice), roll(dice)}; }

/// How a particle starts, in the emitter's space.
struct Launch {
    glm::vec3 position{0};
    glm::vec3 velocity{0};
    glm::vec4 colour{0};
    bool stays = false;
};

Launch launch_from_point(const ParticleComponentRes& res, std::mt19937& dice) {
    const float tilt = glm::radians(27.0F);
    const float turn = 2 * std::numbers::pi_v<float> * roll(dice);
    const glm::vec3 outwards(std::sin(tilt) * std::cos(turn), std::sin(tilt) * std::sin(turn),
                             std::cos(tilt));
    const glm::vec4 velocity = to_glm(res.m_velocity);
    return {.velocity = glm::vec3(velocity) + outwards * velocity.w * (1 + roll(dice)),
            .colour = to_glm(res.m_color)};
}

Launch launch_from_logo(const ParticleComponentRes& res, const ImageAsset& logo,
                        std::mt19937& dice) {
    const glm::vec2 place{roll(dice), roll(dice)};
    const glm::vec3 position(0, place);
    if (const glm::vec4 colour = colour_at(logo, 1.0F - place); colour.a > 0.9F) {
        return {.position = position, .colour = colour, .stays = true};
    }
    const glm::vec4 velocity = to_glm(res.m_velocity);
    return {position, glm::vec3(velocity) + (roll_vector(dice) * 2.0F - 1.0F) * velocity.w,
            glm::vec4(roll_vector(dice) * 1.5F, 1)};
}

} // namespace

std::string_view Emitter::find_fault(const ParticleComponentRes& res) {
    const auto size_of = [](const auto&... values) { return (glm::length(to_glm(values)) + ...); };
    if (!std::isfinite(size_of(res.m_local_translation, res.m_local_rotation, res.m_velocity,
                               res.m_acceleration, res.m_size, res.m_life, res.m_color))) {
        return "it holds a number that is not finite";
    }
    if (res.m_emitter_type != fountain_emitter && res.m_emitter_type != logo_emitter) {
        return "emitter_type must be 0 or 1";
    }
    if (res.m_life.x < 0 || res.m_life.y < 0 || res.m_life.x + res.m_life.y == 0) {
        return "life must be more than 0";
    }
    return res.m_size.x > 0 && res.m_size.y > 0 ? "" : "size.x and size.y must be more than 0";
}

void Emitter::advance(AssetManager& assets, const ParticleComponentRes& res, const Pose& object,
                      float seconds) {
    const ParticleSettings& settings = load_particle_settings(assets);
    const ImageAsset* logo =
        res.m_emitter_type == logo_emitter ? &load_particle_logo(assets) : nullptr;
    m_now += seconds * settings.pace;
    std::erase_if(m_sparks, [&](const Spark& spark) { return spark.birth + spark.life <= m_now; });

    const double gap = settings.seconds_between_bursts;
    const double bursts_alive =
        std::min(std::ceil((res.m_life.x + res.m_life.y) / gap), double{max_particles});
    const std::size_t burst_size = std::min(
        settings.burst_size, max_particles / static_cast<std::size_t>(std::max(bursts_alive, 1.0)));
    const float thinning = static_cast<float>(settings.burst_size) /
                           static_cast<float>(std::max<std::size_t>(burst_size, 1));
    const glm::vec2 size = glm::vec2(to_glm(res.m_size)) * std::min(std::sqrt(thinning), 3.0F);
    const glm::vec3 origin = object.matrix() * glm::vec4(to_glm(res.m_local_translation), 1);
    const glm::quat turn = object.rotation * to_glm(res.m_local_rotation);
    const glm::vec3 acceleration = glm::vec3(to_glm(res.m_acceleration)) + settings.gravity;

    // After a long pause, the bursts that would be over by now are skipped.
    const auto due = static_cast<std::uint64_t>(std::ceil(m_now / gap));
    m_bursts = std::max(m_bursts, due - std::min(due, static_cast<std::uint64_t>(bursts_alive)));
    for (; m_bursts < due; ++m_bursts) {
        std::mt19937 dice(static_cast<std::uint32_t>(m_seed + m_bursts));
        for (std::size_t index = 0; index < burst_size && m_sparks.size() < max_particles;
             ++index) {
            const Launch launch =
                logo != nullptr ? launch_from_logo(res, *logo, dice) : launch_from_point(res, dice);
            m_sparks.push_back({static_cast<double>(m_bursts) * gap,
                                res.m_life.x + res.m_life.y * roll(dice),
                                {origin + turn * launch.position, size, launch.colour},
                                turn * launch.velocity,
                                launch.stays ? glm::vec3(0) : acceleration});
        }
    }
}

void Emitter::add_to(std::vector<Particle>& particles) const {
    for (const Spark& spark : m_sparks) {
        if (const auto age = static_cast<float>(m_now - spark.birth); age < spark.life) {
            Particle& particle = particles.emplace_back(spark.at_birth);
            particle.position += (spark.velocity + spark.acceleration * (age / 2)) * age;
            // It fades in the last quarter of its life.
            particle.colour.a *= std::min(4 * (1 - age / spark.life), 1.0F);
        }
    }
}

} // namespace sandbox
