#pragma once

#include "function/particle/particle_assets.hpp"
#include "resource/particle.hpp"
#include "resource/render_snapshot.hpp"

#include <string_view>

namespace sandbox {

/// The particles of one object. Where each is follows from its birth and its age alone, so the
/// frame rate changes nothing.
class Emitter {
public:
    /// Bursts that would pass this are thinned, and their particles drawn larger.
    static constexpr std::size_t max_particles = 4096;

    /// What is wrong with the values, or nothing. Only good ones may be passed to `advance`.
    static std::string_view find_fault(const ParticleComponentRes& res);

    void seed(std::uint32_t seed) { m_seed = seed; }
    /// In the particles' own time.
    [[nodiscard]] double age() const { return m_now; }
    /// For a new one. Its next `advance` makes the bursts that are alive at that age.
    void set_age(double age) { m_now = age; }
    void advance(AssetManager& assets, const ParticleComponentRes& res, const Pose& object,
                 float seconds);
    void add_to(std::vector<Particle>& particles) const;

private:
    struct Spark {
        double birth = 0;
        float life = 0;
        Particle at_birth{};
        glm::vec3 velocity{0};
        glm::vec3 acceleration{0};
    };

    std::vector<Spark> m_sparks;
    double m_now = 0;
    std::uint64_t m_bursts = 0;
    std::uint32_t m_seed = 0;
};

} // namespace sandbox
