// Uses every name that the first release gave to scripts.
#include "script/script.hpp"

namespace sandbox::scripts {

STRUCT(Tag) : Component {};

STRUCT(Keeper) : Component {
    META(net.Replicated) int m_ticks = 0;
    Entity m_crate;
    std::vector<std::string> m_notes;

    void postLoadResource(ScriptWorld world, Entity /*self*/) { m_crate = world.find_object("Crate"); }

    void begin_play(ScriptWorld world, Entity self) {
        const Entity spawned = world.spawn("Spare", "asset/object/crate.object.json");
        world.add<Tag>(spawned);
        world.remove<Tag>(spawned);
        world.destroy(spawned);
        if (world.has_authority() && world.is_alive(m_crate) && world.find<Tag>(self) == nullptr) {
            std::ignore = world.call<Keeper>(self, "note", world.name_of(m_crate));
            world.call_remote<Keeper>(self, "note", std::string("remote"));
        }
    }

    void tick(ScriptWorld world, Entity /*self*/, float /*seconds*/) {
        ++m_ticks;
        if (world.was_pressed(Key::Space) && world.is_down(Key::W)) {
            note(world.name_of(world.player()));
        }
    }

    void end_play(ScriptWorld world, Entity /*self*/) { m_ticks > 0 ? world.log("ended") : world.warn("never ran"); }

    META(Enable, net.Server) void note(const std::string& text) { m_notes.push_back(text); }

    META(Enable, script.System:"PostPhysics") static void lift(ScriptWorld world, float seconds) {
        world.each<const Keeper, TransformComponent>([&](Entity, const Keeper&, TransformComponent& placed) {
            const Pose pose = to_glm(placed.m_transform);
            placed.m_transform.m_position = from_glm(pose.position + world_up * seconds);
        });
    }
};

} // namespace sandbox::scripts
