#include "function/particle/emitter.hpp"
#include "function/particle/particle_component.hpp"
#include "sandbox/support/test_world.hpp"

#include <catch2/catch.hpp>

namespace sandbox {
namespace {

/// An emitter 10 above the origin, whose particles live for a second of our time.
struct Sparks : TestWorld {
    explicit Sparks(int burst_size = 5) {
        write_file(
            "asset/global/particle.global.json",
            R"({"emit_gap": 6, "time_step": 0.0166666667, "gravity": {"z": -1}, "emit_count": )" +
                std::to_string(burst_size) + "}");
        const GameObject object = spawn("Sparks", R"([
            {"$typeName": "TransformComponent", "$context": {"transform": {"position": {"z": 10}}}},
            {"$typeName": "ParticleComponent", "$context": {"particle_res": {
                "velocity": {"w": 1}, "acceleration": {"z": -3}, "size": {"x": 0.1, "y": 0.2},
                "life": {"x": 1}, "color": {"x": 9, "w": 1}}}}])");
        res = &object.tryGetComponent<ParticleComponent>()->m_particle_res;
    }

    ParticleComponentRes* res;
};

} // namespace

TEST_CASE("a fountain throws bursts in a cone, which fall and die") {
    Sparks test;
    test.run(27);
    REQUIRE(test.present().particles.size() == 25);
    CHECK(test.snapshot.particle_batches.at(0).count == 25);
    const Particle oldest = test.snapshot.particles[0];
    const glm::vec3 thrown = oldest.position - glm::vec3(0, 0, 10 - 4 * 0.45 * 0.45 / 2);
    CHECK(glm::degrees(std::acos(glm::normalize(thrown).z)) == Approx(27).margin(0.01));
    CHECK(oldest.colour == glm::vec4(9, 0, 0, 1));
    CHECK(oldest.size == glm::vec2(0.1F, 0.2F));
    test.run(120);
    CHECK(test.present().particles.size() == 50);
}

TEST_CASE("particles are in the same places at any frame rate") {
    Sparks smooth;
    Sparks jerky;
    smooth.run(147);
    for (const float seconds : {0.01F, 2.0F, 0.44F}) {
        jerky.world.tick(seconds, {});
    }
    REQUIRE(smooth.present().particles.size() == 50);
    REQUIRE(jerky.present().particles.size() == 50);
    for (std::size_t index = 0; index < 50; ++index) {
        CHECK(glm::distance(smooth.snapshot.particles[index].position,
                            jerky.snapshot.particles[index].position) < 1e-4);
    }
}

TEST_CASE("huge bursts are thinned, and the logo stands still while the rest fly") {
    Sparks test(100'000);
    test.res->m_emitter_type = 1;
    test.run(123);
    const std::vector<Particle>& particles = test.present().particles;
    CHECK(particles.size() <= Emitter::max_particles);
    CHECK(particles.size() > Emitter::max_particles * 3 / 4);
    const auto in_square = std::ranges::count_if(particles, [](const Particle& particle) {
        const glm::vec3 at = particle.position;
        return at.x == 0 && at.y >= 0 && at.y <= 1 && at.z >= 10 && at.z <= 11;
    });
    CHECK(in_square > 1000);
    CHECK(in_square < 2500);
}

TEST_CASE("an emitter with nonsense values is named, and emits nothing") {
    Sparks test;
    SECTION("an unknown type") { test.res->m_emitter_type = 7; }
    SECTION("no life") { test.res->m_life = {-1, 0}; }
    SECTION("no size") { test.res->m_size = {}; }
    SECTION("no number") { test.res->m_velocity.w = std::nanf(""); }
    test.run(3);
    CHECK_THAT(log::take_warnings().at(0), Catch::Contains("\"Sparks\": particle_res: "));
    CHECK(test.present().particles.empty());
}

} // namespace sandbox
