#pragma once

#include "hot_reload/scripts.hpp"
#include "sandbox/support/test_world.hpp"

#include <chrono>
#include <memory>
#include <thread>

namespace sandbox {

using State = ScriptStatus::State;

/// Its lines keep their numbers.
inline std::string script_text(const std::string& body, const std::string& import = {}) {
    return "#include \"script/script.hpp\"\n" +
           (import.empty() ? "" : "#include \"scripts/" + import + ".hpp\"") +
           "\nnamespace sandbox::scripts {" + body + "\n}\n";
}

/// An empty root whose scripts are watched, and a world that they act on.
struct ScriptedWorld {
    ScriptedWorld() {
        log::take_warnings();
        add_engine_modules(world);
        scripts.attach(world);
    }

    void write_file(const std::string& url, std::string_view text) const {
        std::filesystem::create_directories((root / url).parent_path());
        std::ofstream(root / url, std::ios::binary) << text;
    }

    [[nodiscard]] ScriptStatus status(const std::string& name) const {
        const std::vector<ScriptStatus> all = scripts.statuses();
        const auto found = std::ranges::find(all, name, &ScriptStatus::name);
        return found != all.end() ? *found : ScriptStatus();
    }

    template <class Condition> void update_until(Condition is_met) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(5);
        while (!is_met() && std::chrono::steady_clock::now() < deadline) {
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
            scripts.update();
        }
        REQUIRE(is_met());
    }

    /// Returns when the engine has taken it up, or has refused it.
    ScriptStatus save(const std::string& name, const std::string& text) {
        write_file("scripts/" + name + '/' + name + ".cxx", text);
        return wait_for(name);
    }

    ScriptStatus wait_for(const std::string& name) {
        const ScriptStatus before = status(name);
        update_until([&] {
            const ScriptStatus now = status(name);
            return now.state != State::Building &&
                   (now.loads != before.loads || now.failed_builds != before.failed_builds ||
                    (now.state == State::Failed && now.message != before.message));
        });
        return status(name);
    }

    void save_and_load(const std::string& name, const std::string& text) {
        const ScriptStatus now = save(name, text);
        INFO(now.message);
        REQUIRE(now.state == State::Running);
        REQUIRE(now.message.empty());
    }

    /// Unknown types are kept.
    GameObject spawn(const std::string& components, const std::string& definition = {}) {
        std::vector<reflgen::Error> warnings;
        return sandbox::spawn(world, {.m_name = "Thing",
                                      .m_definition = definition,
                                      .m_instanced_components = support::value_of(
                                          reflgen::json::read<std::vector<reflgen::Ptr<Component>>>(
                                              components, {.warnings = &warnings}))});
    }

    void run(int frames) {
        for (; frames > 0; --frames) {
            world.tick(TestWorld::step, {});
        }
    }

    support::ScratchFolder folder;
    std::filesystem::path root = folder / "a root in $HOME's place";
    AssetManager assets{root};
    Scripts scripts{assets, SANDBOX_DATA_DIR,
                    [](const std::filesystem::path& /*root*/) { return true; }};
    World world{assets};
};

inline std::string json_of(GameObject object, std::string_view type) {
    const std::optional<reflgen::Ref> component = object.tryGetComponent(type);
    return component ? support::value_of(reflgen::json::write(*component)) : "none";
}

inline std::string saved(GameObject object) {
    return support::write(support::value_of(instance_of(object)).m_instanced_components);
}

} // namespace sandbox
