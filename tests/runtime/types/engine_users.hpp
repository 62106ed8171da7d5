#pragma once

#include "types/engine_traits.hpp"

#include <reflgen/annotations.hpp>

namespace game {

/// Reached only through the engine's containers.
enum class Blend { Opaque, Additive };

STRUCT(Sprite) {
    engine::Text label;
    engine::Array<engine::Vec2<float>> corners;
    engine::Maybe<engine::Array<Blend>> passes;
    engine::Box<Sprite> shadow;
};

STRUCT(Model) {
    std::vector<engine::Handle> meshes;
};

STRUCT(Texture) {
    glm::vec3 tint{1};
    META(Disable) int owners = 0;
};

STRUCT(Material) {
    glm::mat3 warp{1};
    engine::HashMap<std::string, engine::Counted<Texture>> slots;
};

} // namespace game
