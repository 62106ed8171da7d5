#include "script/script.hpp"
#include "scripts/Door.hpp"

namespace sandbox::scripts {

/// Opens its door when the player walks into it. Its object needs a body that is a trigger.
STRUCT(DoorKey) : Component {
    ObjectRef m_door;

    void on_trigger_enter(ScriptWorld world, Entity self, Entity other) {
        if (other != world.player()) {
            return;
        }
        if (Door* door = world.find<Door>(world.resolve(m_door))) {
            door->m_is_open = true;
        } else {
            world.warn(world.name_of(self) + " has no door");
        }
        world.destroy(self);
    }
};

} // namespace sandbox::scripts
