// Usage: entt_scene ASSET_FOLDER SAVE_FILE
#include "scene.h"

#include <lua.hpp>
#include <reflgen/lua.hpp>
#include <reflgen/reflgen.hpp>

#include <iostream>
#include <set>

namespace {

namespace ecs = reflgen::ecs;
using std::filesystem::path;

/// The prefab as this instance has it.
reflgen::Result<game::Prefab> load_instance(const path& assets, const game::Instance& instance) {
    return reflgen::load<game::Prefab>(assets / instance.prefab.path)
        .and_then([&](const game::Prefab& prefab) {
            return reflgen::apply_overrides(prefab, instance.overrides);
        });
}

/// A table of the entity's components. EnTT moves them, so each is looked up as the script uses it.
void push_entity(lua_State* lua, entt::registry& registry, entt::entity entity) {
    lua_newtable(lua);
    for (const reflgen::Ref component : ecs::components(registry, entity)) {
        const reflgen::Type& type = component.type();
        reflgen::lua::push_located(
            lua, [&registry, entity, &type] { return ecs::component(registry, entity, type); });
        lua_setfield(lua, -2, std::string(type.name().substr(type.name().rfind(':') + 1)).c_str());
    }
}

reflgen::Result<void> play_turn(game::Game& game, const path& script) {
    const std::unique_ptr<lua_State, decltype(&lua_close)> lua(luaL_newstate(), lua_close);
    luaL_openlibs(lua.get());
    reflgen::lua::open(lua.get());
    for (const entt::entity entity : game.registry.view<entt::entity>()) {
        push_entity(lua.get(), game.registry, entity);
        lua_setglobal(lua.get(), "entity");
        if (luaL_dofile(lua.get(), script.string().c_str()) != LUA_OK) {
            return reflgen::Error(lua_tostring(lua.get(), -1));
        }
    }
    ++game.turn;
    return {};
}

void print(const game::Game& game) {
    std::set<std::string> lines;
    for (const auto [sword, carried] : game.registry.view<game::CarriedBy>().each()) {
        const auto& [name, at, health] =
            game.registry.get<game::Name, game::Position, game::Health>(carried.owner);
        lines.insert(name.text + " has a " + game.registry.get<game::Name>(sword).text +
                     ", stands at " + reflgen::json::write(at).value() + " and has " +
                     std::to_string(health.points) + " points");
    }
    reflgen::for_each<game::Asset>(
        game, [&](const game::Asset& asset) { lines.insert("needs " + asset.path); });
    std::cout << "turn " << game.turn << '\n';
    for (const std::string& line : lines) {
        std::cout << line << '\n';
    }
}

reflgen::Result<void> run(const path& assets, const path& save_file) {
    const auto level = reflgen::load<game::Level>(assets / "gate.level.json");
    if (!level) {
        return level.error();
    }
    game::Game game;
    for (const game::Instance& instance : level->instances) {
        const auto spawned =
            load_instance(assets, instance).and_then([&](const game::Prefab& prefab) {
                return ecs::instantiate(prefab.entities, game.registry);
            });
        if (!spawned) {
            return spawned.error();
        }
    }
    return play_turn(game, assets / level->script.path)
        .and_then([&] { return reflgen::save(save_file, game); })
        .and_then([&] { return reflgen::load<game::Game>(save_file); })
        .transform(print);
}

} // namespace

int main(int argc, char** argv) {
    const reflgen::Result<void> done =
        argc == 3 ? run(argv[1], argv[2])
                  : reflgen::Error("usage: entt_scene ASSET_FOLDER SAVE_FILE");
    if (!done) {
        std::cerr << done.error().message() << '\n';
    }
    return done ? 0 : 1;
}
