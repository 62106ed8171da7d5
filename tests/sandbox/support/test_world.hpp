#pragma once

#include "core/fixed_step.hpp"
#include "core/log.hpp"
#include "flow/actors/controller.hpp"
#include "function/framework/behaviour.hpp"
#include "function/framework/objects.hpp"
#include "function/framework/world_files.hpp"
#include "function/modules.hpp"
#include "support/json_checks.hpp"
#include "support/scratch_folder.hpp"

#include <cstdlib>
#include <fstream>

namespace sandbox {

/// The folder of Piccolo's sample world. Tests that need it do nothing if this is empty.
inline std::filesystem::path piccolo_root() {
    const char* folder = std::getenv("REFLGEN_PICCOLO_DIR");
    return folder != nullptr ? folder : "";
}

/// A world with all the engine's modules. Its root is an empty folder, unless it is given one.
struct TestWorld {
    static constexpr float step = fixed_step;

    explicit TestWorld(const std::filesystem::path& root = {})
        : assets(root.empty() ? folder / "" : root) {
        log::take_warnings();
        add_engine_modules(world);
        add_control_module(world);
    }

    void write_file(const std::string& url, std::string_view text) const {
        std::filesystem::create_directories((folder / url).parent_path());
        std::ofstream(folder / url, std::ios::binary) << text;
    }

    /// Takes an array of components, as a level has them. The object called "Player" is the player.
    GameObject spawn(const std::string& name, const std::string& components) {
        const ObjectInstanceRes instance{
            .m_name = name,
            .m_instanced_components =
                support::read<std::vector<reflgen::Ptr<Component>>>(components)};
        const GameObject object = create_from(world, instance);
        if (name == "Player" && !world.player()) {
            world.set_player(object);
        }
        begin_play(object);
        return object;
    }

    WorldFiles load(const std::string& url = "asset/world/hello.world.json") {
        return support::value_of(WorldFiles::load(world, url));
    }

    /// Gives the player a controller, as a game mode would.
    void take_control() {
        if (world.player() && find_derived<Pawn>(world.player()) == nullptr) {
            auto* controller =
                support::value_of(spawn_actor<PlayerController>(world, "PlayerController"));
            controller->m_is_local = true;
            controller->possess(world.player());
        }
    }

    void run(int frames, const InputState& input = {}) {
        take_control();
        for (; frames > 0; --frames) {
            world.tick(step, input);
        }
    }

    const RenderSnapshot& present() {
        world.present(snapshot);
        return snapshot;
    }

    support::ScratchFolder folder;
    AssetManager assets;
    World world{assets};
    RenderSnapshot snapshot;
};

} // namespace sandbox
