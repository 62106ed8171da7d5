#include "function/modules.hpp"

#include "function/framework/behaviour.hpp"
#include "function/mesh/meshes.hpp"
#include "function/particle/particles.hpp"
#include "function/transform/transforms.hpp"

namespace sandbox {

void add_engine_modules(World& world) {
    // Within a tick group, their systems run in this order.
    constexpr Module modules[] = {
        add_behaviour_module,
        add_transform_module,
        add_mesh_module,
        add_particle_module,
    };
    for (const Module add : modules) {
        add(world);
    }
}

} // namespace sandbox
