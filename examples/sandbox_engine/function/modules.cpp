#include "function/modules.hpp"

#include "function/camera/cameras.hpp"
#include "function/framework/behaviour.hpp"
#include "function/mesh/meshes.hpp"
#include "function/motor/motors.hpp"
#include "function/particle/particles.hpp"
#include "function/physics/physics.hpp"
#include "function/physics/touches.hpp"
#include "function/transform/transforms.hpp"

namespace sandbox {

void add_engine_modules(World& world) {
    // Within a tick group, their systems run in this order.
    constexpr Module modules[] = {
        add_transform_module, add_camera_module, add_touch_module, add_behaviour_module,
        add_physics_module,   add_motor_module,  add_mesh_module,  add_particle_module,
    };
    for (const Module add : modules) {
        add(world);
    }
}

} // namespace sandbox
