#pragma once

#include "hot_reload/build.hpp"
#include "hot_reload/library.hpp"

#include <set>

namespace sandbox {

/// By the scripts' names.
using ScriptLibraries = std::map<std::string, std::unique_ptr<ScriptLibrary>>;

/// The libraries that are loaded, and the worlds that they act on.
class RunningScripts {
public:
    struct Failure {
        /// Empty if no one script is to blame.
        std::string script;
        std::string cause;
    };

    explicit RunningScripts(AssetManager& assets) : m_assets(assets) {}
    RunningScripts(const RunningScripts&) = delete;
    RunningScripts& operator=(const RunningScripts&) = delete;
    /// Their components are left as data.
    ~RunningScripts();

    void attach(World& world);

    /// Replaces or unloads all these scripts, and carries their components over. After a failure,
    /// the old ones run on with the state that they had.
    std::optional<Failure> swap(const ScriptBuilds& builds);

    [[nodiscard]] const ScriptBuilds& builds() const { return m_builds; }
    /// Null if it is not running.
    [[nodiscard]] ScriptLibrary* find(const std::string& name) const;

private:
    std::vector<World*> worlds();
    void adopt(ScriptLibraries libraries, const ScriptBuilds& builds);

    AssetManager& m_assets;
    std::vector<std::weak_ptr<World*>> m_worlds;
    ScriptBuilds m_builds;
    ScriptLibraries m_libraries;
};

} // namespace sandbox
