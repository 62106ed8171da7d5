#include "function/saving/saved_world.hpp"

#include "function/framework/behaviour.hpp"
#include "function/framework/hierarchy.hpp"
#include "function/framework/objects.hpp"
#include "function/framework/world.hpp"

#include <reflgen/compare.hpp>

namespace sandbox::saved {
namespace {

reflgen::Result<Object> capture_object(GameObject object) {
    const ObjectRecord& record = record_of(object);
    const Family* family = object.world().entities().find<Family>(object);
    Object saved{record.id,
                 record.name,
                 record.parent,
                 family != nullptr ? family->children : std::vector<Entity>(),
                 record.owner->url,
                 record.definition_url,
                 record.is_from_file,
                 object.world().entities().is_dormant(object),
                 record.awaits_post_load,
                 {},
                 record.overrides,
                 record.omitted,
                 record.extra};
    for (const ObjectRecord::Slot& slot : record.slots) {
        auto copy = copy_of(object, slot);
        if (!copy) {
            return reflgen::Error(about(record.name, copy.error().message()));
        }
        saved.m_slots.push_back({type_name_of(slot), *std::move(copy), slot.inherited != nullptr,
                                 slot.is_transient, slot.has_begun_play, slot.was_added});
    }
    return saved;
}

const Level* level_called(World& world, const std::string& url) {
    const auto found = std::ranges::find(world.levels(), url, &Level::url);
    return found != world.levels().end() ? &*found : &world.transient_level();
}

void restore_object(World& world, Object& saved) {
    const GameObject object =
        world.create_object(saved.m_name, level_called(world, saved.m_level), saved.m_id);
    const ObjectDefinitionRes* definition = load_definition(world.assets(), saved.m_definition);
    ObjectRecord& record = record_of(object);
    record.is_from_file = saved.m_is_from_file;
    record.awaits_post_load = saved.m_awaits_post_load;
    record.definition_url = saved.m_definition;
    record.is_broken = definition == nullptr && !saved.m_definition.empty();
    record.overrides = std::move(saved.m_overrides);
    record.omitted = std::move(saved.m_omitted);
    record.extra = std::move(saved.m_extra);
    for (Slot& slot : saved.m_slots) {
        ObjectRecord::Slot& restored = record.slots.emplace_back(ObjectRecord::Slot{
            nullptr, slot.m_is_inherited ? find_component(definition, slot.m_type) : nullptr,
            std::move(slot.m_component), slot.m_is_transient, slot.m_has_begun_play,
            slot.m_was_added});
        // One that cannot be live is kept. Reading has warned of an unknown type.
        std::ignore = enter_pool(object, restored);
    }
    world.entities().set_dormant(object, saved.m_is_dormant);
}

/// Children join in the order that they had.
void restore_families(World& world, const std::vector<Object>& objects) {
    for (const Object& parent : objects) {
        for (const Entity entity : parent.m_children) {
            if (const GameObject child(world, entity); child) {
                set_parent_id(child, parent.m_id);
            }
        }
    }
    for (std::size_t index = 0; index < objects.size(); ++index) {
        set_parent_id(world.objects()[index], objects[index].m_parent);
    }
}

} // namespace

reflgen::Result<Scene> capture(World& world) {
    const std::vector<Entity> order(world.objects().begin(), world.objects().end());
    Scene scene{from_glm(world.gravity()),
                world.player(),
                world.id_seed(),
                world.input().now(),
                {world.levels().begin(), world.levels().end()},
                world.entities().layout_for(order),
                {},
                {}};
    for (const GameObject& object : world.objects()) {
        reflgen::Result<Object> saved = capture_object(object);
        if (!saved) {
            return saved.error();
        }
        scene.m_objects.push_back(*std::move(saved));
    }
    for (const reflgen::Type* type : reflgen::type_of<SystemState>().descendants()) {
        reflgen::Ptr<SystemState> state;
        if (reflgen::Ref{state}.emplace(*type)) {
            state->capture(world);
            scene.m_systems.push_back(std::move(state));
        }
    }
    return scene;
}

reflgen::Result<void> restore(World& world, Scene scene) {
    if (scene.m_levels.empty() || scene.m_objects.size() > scene.m_layout.m_indices.size() ||
        !world.entities().take_layout(scene.m_layout)) {
        return reflgen::Error("its lists of levels, entities and objects do not agree");
    }
    world.levels().assign(scene.m_levels.begin(), scene.m_levels.end());
    world.set_gravity(to_glm(scene.m_gravity));
    world.set_id_seed(scene.m_id_seed);
    world.input().advance(scene.m_input);
    for (Object& object : scene.m_objects) {
        restore_object(world, object);
    }
    restore_families(world, scene.m_objects);
    world.set_player({world, scene.m_player});
    for (const GameObject& object : std::vector(world.objects())) {
        begin_play(object);
    }
    for (const bool is_last : {false, true}) {
        for (const reflgen::Ptr<SystemState>& state : scene.m_systems) {
            if (state && state->is_restored_last() == is_last) {
                state->restore(world);
            }
        }
    }
    return {};
}

} // namespace sandbox::saved
