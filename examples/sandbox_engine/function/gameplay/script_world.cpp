#include "function/gameplay/script_world.hpp"

#include "core/log.hpp"
#include "function/framework/behaviour.hpp"
#include "function/framework/hierarchy.hpp"
#include "function/framework/objects.hpp"
#include "function/framework/world.hpp"
#include "function/gameplay/game_requests.hpp"
#include "function/gameplay/remote_calls.hpp"
#include "function/physics/body.hpp"
#include "function/transform/transforms.hpp"

#include <reflgen/registry.hpp>

namespace sandbox {
namespace {

template <class T> bool succeeds_or_warns(const reflgen::Result<T>& result) {
    if (!result) {
        log::warn(result.error().message());
    }
    return static_cast<bool>(result);
}

GameObject create_named_object(World& world, std::string_view name, std::string_view url) {
    return create_from(world, {.m_name = std::string(name), .m_definition = std::string(url)});
}

} // namespace

void* ScriptWorld::find_of_type(Entity entity, const reflgen::Type& type) const {
    return m_world->entities().find(entity, type);
}

void* ScriptWorld::add_of_type(Entity entity, const reflgen::Type& type) const {
    if (is_alive(entity) && find_of_type(entity, type) == nullptr) {
        const reflgen::Result<reflgen::Object> fresh = type.create();
        succeeds_or_warns(fresh ? sandbox::add_component({*m_world, entity}, fresh->ref())
                                : fresh.error());
    }
    return find_of_type(entity, type);
}

void ScriptWorld::each_of_types(std::span<const reflgen::Type* const> types,
                                const std::function<void(Entity, void* const*)>& visit) const {
    m_world->entities().each(types, visit);
}

bool ScriptWorld::has_component(Entity entity, std::string_view type_name) const {
    return GameObject(*m_world, entity).tryGetComponent(type_name).has_value();
}

void ScriptWorld::add_component(Entity entity, std::string_view type_name) const {
    if (const reflgen::Type* type = reflgen::find_type(type_name)) {
        add_of_type(entity, *type);
    } else {
        log::warn("no component is called \"" + std::string(type_name) + '"');
    }
}

void ScriptWorld::remove_component(Entity entity, std::string_view type_name) const {
    // It fails only if there is none.
    std::ignore = sandbox::remove_component({*m_world, entity}, type_name);
}

Entity ScriptWorld::spawn(std::string_view name, std::string_view definition_url) const {
    const GameObject object = create_named_object(*m_world, name, definition_url);
    begin_play(object);
    return object;
}

Entity ScriptWorld::spawn_at(std::string_view name, std::string_view definition_url,
                             const Vector3& position) const {
    const GameObject object = create_named_object(*m_world, name, definition_url);
    add<TransformComponent>(object)->m_transform.m_position = position;
    begin_play(object);
    return object;
}

void ScriptWorld::destroy(Entity entity) const { m_world->destroy({*m_world, entity}); }

bool ScriptWorld::is_alive(Entity entity) const { return m_world->entities().is_alive(entity); }

Entity ScriptWorld::find_object(std::string_view name) const { return m_world->find_object(name); }

std::string ScriptWorld::name_of(Entity entity) const {
    return GameObject(*m_world, entity).name();
}

Entity ScriptWorld::player() const { return m_world->player(); }

Entity ScriptWorld::resolve(const ObjectRef& ref) const { return m_world->find_by_id(ref.id); }

ObjectRef ScriptWorld::ref_to(Entity entity) const { return {GameObject(*m_world, entity).id()}; }

Entity ScriptWorld::parent_of(Entity entity) const {
    return sandbox::parent_of({*m_world, entity});
}

std::vector<Entity> ScriptWorld::children_of(Entity entity) const {
    const std::vector<GameObject> children = sandbox::children_of({*m_world, entity});
    return {children.begin(), children.end()};
}

void ScriptWorld::set_parent(Entity entity, Entity parent) const {
    succeeds_or_warns(reparent({*m_world, entity}, {*m_world, parent}));
}

Pose ScriptWorld::pose_of(Entity entity) const { return sandbox::pose_of({*m_world, entity}); }

Vector3 ScriptWorld::position_of(Entity entity) const { return from_glm(pose_of(entity).position); }

void ScriptWorld::move_to(Entity entity, const Vector3& position) const {
    set_world_position({*m_world, entity}, to_glm(position));
}

std::optional<RayHit> ScriptWorld::raycast(const Vector3& from, const Vector3& to,
                                           Entity ignored) const {
    const glm::vec3 way = to_glm(to) - to_glm(from);
    const std::optional<Hit> hit =
        m_world->service<PhysicsScene>().cast_ray(to_glm(from), way, ignored);
    if (!hit) {
        return std::nullopt;
    }
    return RayHit{hit->body->owner(), from_glm(hit->point), from_glm(hit->normal),
                  glm::length(way) * hit->fraction};
}

void ScriptWorld::save_game(std::string_view name) const {
    if (const auto file = saved_game_file(m_world->assets().root(), name);
        succeeds_or_warns(file)) {
        m_world->service<GameRequests>().save = *file;
    }
}

void ScriptWorld::load_game(std::string_view name) const {
    if (const auto file = saved_game_file(m_world->assets().root(), name);
        succeeds_or_warns(file)) {
        m_world->service<GameRequests>().load = *file;
    }
}

bool ScriptWorld::has_saved_game(std::string_view name) const {
    const auto file = saved_game_file(m_world->assets().root(), name);
    std::error_code unreadable;
    return succeeds_or_warns(file) && std::filesystem::is_regular_file(*file, unreadable);
}

void ScriptWorld::travel(std::string_view url) const {
    m_world->service<GameRequests>().travel = url;
}

void ScriptWorld::quit() const { m_world->service<GameRequests>().quits = true; }

bool ScriptWorld::has_authority() const { return m_world->has_authority(); }

void ScriptWorld::call_remote_of_type(Entity entity, const reflgen::Type& base,
                                      std::string_view method,
                                      std::span<const reflgen::Ref> arguments) const {
    const GameObject object(*m_world, entity);
    if (const auto called = route_call(object, base, method, arguments); !called) {
        warn_about(object, std::string(method) + ": " + called.error().message());
    }
}

bool ScriptWorld::is_down(Key key) const { return m_world->input().is_down(key); }

bool ScriptWorld::was_pressed(Key key) const { return m_world->input().was_pressed(key); }

void ScriptWorld::log(std::string_view text) { log::info(std::string(text)); }

void ScriptWorld::warn(std::string_view text) { log::warn(std::string(text)); }

} // namespace sandbox
