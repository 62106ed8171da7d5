#include "hot_reload/running_scripts.hpp"

#include "hot_reload/imports.hpp"
#include "hot_reload/stash.hpp"

namespace sandbox {
namespace {

using Failure = RunningScripts::Failure;

/// A service of the world, whose end tells that the world is gone.
struct Attachment {
    std::shared_ptr<World*> world;
};

std::optional<Failure> open_all(const ScriptBuilds& builds, ScriptLibraries& libraries) {
    for (const auto& [name, build] : builds) {
        if (!build.library.empty()) {
            auto opened = ScriptLibrary::open(name, build.library);
            if (!opened) {
                return Failure{name, opened.error().message()};
            }
            libraries[name] = *std::move(opened);
        }
    }
    return std::nullopt;
}

std::optional<Failure> start_all(const ScriptLibraries& libraries, ComponentStash& stash) {
    for (const auto& [name, library] : libraries) {
        if (const reflgen::Result<void> started = library->start(); !started) {
            return Failure{name, started.error().message()};
        }
    }
    if (const reflgen::Result<void> restored = stash.restore(); !restored) {
        return Failure{{}, "its components cannot be restored: " + restored.error().message()};
    }
    return std::nullopt;
}

} // namespace

RunningScripts::~RunningScripts() {
    ScriptBuilds deleted;
    for (const auto& [name, library] : m_libraries) {
        deleted[name] = {};
    }
    if (!deleted.empty() && swap(deleted)) {
        // Objects of their types are still about, and need their destructors.
        for (auto& [name, library] : m_libraries) {
            std::ignore = library.release();
        }
    }
}

void RunningScripts::attach(World& world) {
    m_worlds.emplace_back(world.service<Attachment>().world = std::make_shared<World*>(&world));
    for (const auto& [name, library] : m_libraries) {
        library->lend_behaviours(world);
    }
    for (const TickGroup group : {TickGroup::PrePhysics, TickGroup::PostPhysics}) {
        world.add_system({group, [this, group](World& ticking, float seconds) {
                              for (const auto& [name, library] : m_libraries) {
                                  library->run_systems(ticking, group, seconds);
                              }
                          }});
    }
}

std::vector<World*> RunningScripts::worlds() {
    std::erase_if(m_worlds, [](const std::weak_ptr<World*>& world) { return world.expired(); });
    std::vector<World*> alive(m_worlds.size());
    std::ranges::transform(m_worlds, alive.begin(),
                           [](const auto& world) { return *world.lock(); });
    return alive;
}

ScriptLibrary* RunningScripts::find(const std::string& name) const {
    const auto found = m_libraries.find(name);
    return found != m_libraries.end() ? found->second.get() : nullptr;
}

std::optional<Failure> RunningScripts::swap(const ScriptBuilds& builds) {
    ScriptLibraries arriving;
    if (std::optional<Failure> refusal = open_all(builds, arriving)) {
        return refusal;
    }
    TypeSet leaving;
    for (const auto& [name, build] : builds) {
        if (const ScriptLibrary* library = find(name)) {
            leaving.insert(library->types().begin(), library->types().end());
        }
    }
    reflgen::Result<ComponentStash> stash = ComponentStash::take(worlds(), m_assets, leaving);
    if (!stash) {
        return Failure{{}, "its components cannot be saved: " + stash.error().message()};
    }
    ScriptBuilds old_builds;
    for (const auto& [name, build] : builds) {
        m_libraries.erase(name);
        old_builds.insert(m_builds.extract(name));
    }

    std::optional<Failure> failure = start_all(arriving, *stash);
    if (failure) {
        arriving.clear();
        if (open_all(old_builds, arriving) || start_all(arriving, *stash)) {
            arriving.clear();
            failure->cause += "; the old code failed too, so its components are only kept as data";
            std::ignore = stash->restore();
        }
    }
    adopt(std::move(arriving), failure ? old_builds : builds);
    stash->let_play();
    return failure;
}

void RunningScripts::adopt(ScriptLibraries libraries, const ScriptBuilds& builds) {
    for (const auto& [name, library] : libraries) {
        m_builds[name] = builds.at(name);
        for (World* world : worlds()) {
            library->lend_behaviours(*world);
        }
    }
    m_libraries.merge(libraries);
    script_link::Import::forget_all();
}

} // namespace sandbox
