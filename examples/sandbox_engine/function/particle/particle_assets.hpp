#pragma once

#include "core/math.hpp"
#include "resource/asset_manager.hpp"
#include "resource/image_asset.hpp"

namespace sandbox {

/// What all emitters share. Particles have a clock of their own, and times here are by that.
struct ParticleSettings {
    /// Their seconds in one of ours.
    double pace = 1;
    double seconds_between_bursts = 1.0 / 30;
    std::size_t burst_size = 16;
    glm::vec3 gravity{0};
    std::string sprite_url;
    std::string logo_url;
};

// For what is missing or broken, each of these draws one warning, and gives a stand-in.

const ParticleSettings& load_particle_settings(AssetManager& assets);
const ImageAsset& load_particle_sprite(AssetManager& assets);
const ImageAsset& load_particle_logo(AssetManager& assets);

} // namespace sandbox
