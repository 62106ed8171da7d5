#include "script/script.hpp"

namespace sandbox::scripts {

constexpr const char* checkpoint_save = "checkpoint";

/// Saves the game when the player first reaches it.
STRUCT(Checkpoint) : Component {
    META(ReadOnly) bool m_is_reached = false;

    void on_trigger_enter(ScriptWorld world, Entity self, Entity other) {
        if (other == world.player() && !m_is_reached) {
            m_is_reached = true;
            const Entity sparks =
                world.spawn_at("Sparks", "asset/prop/sparks.object.json", world.position_of(self));
            world.set_parent(sparks, self);
            world.save_game(checkpoint_save);
        }
    }
};

/// Sends the player back to the last checkpoint, or else to the start.
STRUCT(Hazard) : Component {
    void on_trigger_enter(ScriptWorld world, Entity /*self*/, Entity other) {
        if (other != world.player()) {
            return;
        }
        bool has_saved = false;
        world.each<const Checkpoint>(
            [&](Entity, const Checkpoint& checkpoint) { has_saved |= checkpoint.m_is_reached; });
        has_saved ? world.load_game(checkpoint_save) : world.destroy(other);
    }
};

} // namespace sandbox::scripts
