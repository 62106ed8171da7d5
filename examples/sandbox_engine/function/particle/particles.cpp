#include "function/particle/particles.hpp"

#include "function/particle/emitter.hpp"
#include "function/particle/particle_component.hpp"
#include "function/transform/transforms.hpp"

#include <cmath>
#include <random>

namespace sandbox {
namespace {

Emitter& emitter_of(GameObject object) {
    Entities& entities = object.world().entities();
    if (auto* emitter = entities.find<Emitter>(object.entity())) {
        return *emitter;
    }
    AssetManager& assets = object.world().assets();
    if (const std::string& url = load_particle_settings(assets).sprite_url; !url.empty()) {
        check_image(assets, url);
    }
    // By its name, so that it plays the same whatever else the level holds.
    const std::string name = object.name();
    std::seed_seq letters(name.begin(), name.end());
    std::uint32_t seed = 0;
    letters.generate(&seed, &seed + 1);
    auto& emitter = entities.add<Emitter>(object.entity());
    emitter.seed(seed);
    return emitter;
}

void advance_emitters(World& world, float seconds) {
    world.entities().each<const ParticleComponent>([&](Entity entity, const auto& component) {
        const GameObject object(world, entity);
        const Pose pose = pose_of(object);
        const std::string_view fault = std::isfinite(glm::determinant(pose.matrix()))
                                           ? Emitter::find_fault(component.m_particle_res)
                                           : "the object's transform is not finite";
        if (fault.empty()) {
            emitter_of(object).advance(world.assets(), component.m_particle_res, pose, seconds);
        } else {
            warn_about(object, "particle_res: " + std::string(fault));
            world.entities().remove<Emitter>(entity);
        }
    });
}

void present_particles(World& world, float /*seconds*/) {
    RenderSnapshot& snapshot = world.snapshot();
    const auto first = static_cast<std::uint32_t>(snapshot.particles.size());
    world.entities().each<const Emitter, const ParticleComponent>(
        [&](Entity /*entity*/, const Emitter& emitter, const ParticleComponent& /*component*/) {
            emitter.add_to(snapshot.particles);
        });
    if (const auto end = static_cast<std::uint32_t>(snapshot.particles.size()); end > first) {
        snapshot.particle_batches.push_back(
            {&load_particle_sprite(world.assets()), first, end - first});
    }
}

} // namespace

void saved::Emitters::capture(World& world) {
    world.entities().each<const Emitter>(
        [&](Entity entity, const Emitter& emitter) { m_ages.emplace_back(entity, emitter.age()); });
}

void saved::Emitters::restore(World& world) const {
    for (const auto& [entity, age] : m_ages) {
        if (const GameObject object(world, entity); object && age >= 0 && std::isfinite(age)) {
            emitter_of(object).set_age(age);
        }
    }
    advance_emitters(world, 0);
}

void add_particle_module(World& world) {
    world.add_system({TickGroup::PostPhysics, advance_emitters});
    world.add_system({TickGroup::Present, present_particles, true});
}

} // namespace sandbox
