#include "editor/panels/placing.hpp"

#include "core/log.hpp"
#include "editor/viewport/picking.hpp"
#include "function/framework/objects.hpp"
#include "function/transform/transforms.hpp"

namespace sandbox {
namespace {

/// How far its meshes reach below its origin. Only an object that exists has bounds.
float depth_of_definition(World& world, const std::string& url) {
    const GameObject trial = spawn(world, {.m_name = url, .m_definition = url});
    const float depth =
        -viewport::local_bounds_of(trial).value_or(Bounds()).min.z * pose_of(trial).scale.z;
    world.destroy(trial);
    return depth > 0 ? depth : 0;
}

} // namespace

void place_object(Workspace& workspace, const Viewport& viewport, const std::string& definition_url,
                  std::optional<glm::vec2> screen) {
    if (workspace.game() != nullptr) {
        log::info("stop the game to place an object");
        return;
    }
    World& world = workspace.world();
    const glm::vec3 ground = viewport.point_under(world, screen);
    const glm::vec3 position = ground + world_up * depth_of_definition(world, definition_url);
    // To the centimetre, since people read these. Adding 0 turns -0 into 0.
    workspace.create(definition_url, from_glm(glm::round(position * 100.0F) / 100.0F + 0.0F));
}

} // namespace sandbox
