// A running world as a value. Write and read it with KeepsEntities in the context.
#pragma once

#include "core/vector.hpp"
#include "function/ecs/entity.hpp"
#include "function/ecs/layout.hpp"
#include "function/framework/level.hpp"
#include "function/saving/system_state.hpp"
#include "platform/input.hpp"
#include "resource/object.hpp"

#include <reflgen/result.hpp>

namespace sandbox::saved {

/// Each of these is as in ObjectRecord.
STRUCT(Slot) {
    std::string m_type;
    /// Whole, so that a changed definition does not change the game. Null for one that is
    /// inherited, and was not live.
    reflgen::Ptr<Component> m_component;
    bool m_is_inherited = false;
    bool m_is_transient = false;
    bool m_has_begun_play = false;
    bool m_was_added = false;
};

STRUCT(Object) {
    ObjectId m_id;
    std::string m_name;
    ObjectId m_parent;
    std::vector<Entity> m_children;
    /// The URL of its owner.
    std::string m_level;
    std::string m_definition;
    bool m_is_from_file = false;
    bool m_is_dormant = false;
    bool m_awaits_post_load = false;
    std::vector<Slot> m_slots;
    ComponentOverrides m_overrides;
    OmittedComponents m_omitted;
    reflgen::Extra m_extra{};
};

STRUCT(Scene) {
    Vector3 m_gravity;
    Entity m_player;
    std::uint64_t m_id_seed = 0;
    /// So that a key which is held is not pressed again.
    InputState m_input;
    /// The persistent one is first.
    std::vector<Level> m_levels;
    EntityLayout m_layout;
    std::vector<Object> m_objects;
    std::vector<reflgen::Ptr<SystemState>> m_systems;
};

/// Between two ticks.
reflgen::Result<Scene> capture(World& world);
/// Fills a world that has its modules and no objects, and runs postLoadResource. Components that
/// had begun play will not begin it again. After a failure, only destroy the world.
reflgen::Result<void> restore(World& world, Scene scene);

} // namespace sandbox::saved
