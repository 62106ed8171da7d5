#include "hot_reload/engine_table.hpp"

#include "core/log.hpp"
#include "flow/actors/remote_calls.hpp"
#include "function/framework/objects.hpp"
#include "hot_reload/imports.hpp"

namespace sandbox {
namespace for_scripts {
namespace {

World& world_of(SandboxWorld* world) { return *reinterpret_cast<World*>(world); }

GameObject object_of(SandboxWorld* world, SandboxEntity entity) {
    return {world_of(world), {entity.index, entity.generation}};
}

SandboxText lend(std::string text) {
    static std::string lent;
    lent = std::move(text);
    return {lent.data(), lent.size()};
}

void write_log(SandboxText text, bool is_warning) noexcept {
    is_warning ? log::warn(from_abi(text)) : log::info(from_abi(text));
}

SandboxText import_type(const char* name, const SandboxSeenClass* header,
                        const SandboxType** type) noexcept {
    const reflgen::Result<const reflgen::Type*> found = find_import(name, header);
    if (!found) {
        return lend(found.error().message());
    }
    *type = reinterpret_cast<const SandboxType*>(*found);
    return {};
}

void* find_on(SandboxWorld* world, SandboxEntity entity, const SandboxType* type) noexcept {
    return world_of(world).entities().find({entity.index, entity.generation}, from_abi(type));
}

void* add_to(SandboxWorld* world, SandboxEntity entity, const SandboxType* type) noexcept {
    const GameObject object = object_of(world, entity);
    if (object && find_on(world, entity, type) == nullptr) {
        reflgen::Result<reflgen::Object> fresh = from_abi(type).create();
        const auto added = fresh ? add_component(object, fresh->ref()) : fresh.error();
        if (!added) {
            log::warn(added.error().message());
        }
    }
    return find_on(world, entity, type);
}

void remove_from(SandboxWorld* world, SandboxEntity entity, const SandboxType* type) noexcept {
    // It fails only if there is none.
    std::ignore = remove_component(object_of(world, entity), from_abi(type).name());
}

void visit_each(SandboxWorld* world, const SandboxType* const* types, std::size_t count,
                SandboxVisit visit, void* state) noexcept {
    std::vector<const reflgen::Type*> wanted(count);
    std::ranges::transform(std::span(types, count), wanted.begin(),
                           [](const SandboxType* type) { return &from_abi(type); });
    world_of(world).entities().each(wanted, [&](Entity entity, void* const* components) {
        return visit(state, to_abi(entity), components);
    });
}

SandboxEntity spawn_object(SandboxWorld* world, SandboxText name, SandboxText url) noexcept {
    return to_abi(spawn(world_of(world), {from_abi(name), from_abi(url), {}}).entity());
}

void destroy_object(SandboxWorld* world, SandboxEntity entity) noexcept {
    world_of(world).destroy(object_of(world, entity));
}

bool is_alive(SandboxWorld* world, SandboxEntity entity) noexcept {
    return static_cast<bool>(object_of(world, entity));
}

SandboxEntity find_object(SandboxWorld* world, SandboxText name) noexcept {
    return to_abi(world_of(world).find_object(from_abi(name)).entity());
}

SandboxText name_of(SandboxWorld* world, SandboxEntity entity) noexcept {
    return lend(object_of(world, entity).name());
}

SandboxEntity player_of(SandboxWorld* world) noexcept {
    return to_abi(world_of(world).player().entity());
}

bool has_authority(SandboxWorld* world) noexcept { return world_of(world).has_authority(); }

void call_elsewhere(SandboxWorld* world, SandboxEntity entity, const SandboxType* type,
                    SandboxText method, const SandboxArguments* arguments,
                    std::size_t count) noexcept {
    call_remote(object_of(world, entity), from_abi(type), from_abi(method),
                std::span(reinterpret_cast<const reflgen::Ref*>(arguments), count));
}

bool is_down(SandboxWorld* world, int key) noexcept {
    return world_of(world).input().is_down(static_cast<Key>(key));
}

bool was_pressed(SandboxWorld* world, int key) noexcept {
    return world_of(world).input().was_pressed(static_cast<Key>(key));
}

constexpr SandboxEngine table{
    .log = write_log,
    .import_type = import_type,
    .find_component = find_on,
    .add_component = add_to,
    .remove_component = remove_from,
    .each = visit_each,
    .spawn = spawn_object,
    .destroy = destroy_object,
    .is_alive = is_alive,
    .find_object = find_object,
    .name_of = name_of,
    .player = player_of,
    .has_authority = has_authority,
    .call_remote = call_elsewhere,
    .is_down = is_down,
    .was_pressed = was_pressed,
};

} // namespace
} // namespace for_scripts

const SandboxEngine& engine_table() { return for_scripts::table; }

} // namespace sandbox
