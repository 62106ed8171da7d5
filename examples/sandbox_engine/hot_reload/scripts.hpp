#pragma once

#include "hot_reload/running_scripts.hpp"
#include "hot_reload/watcher.hpp"

#include <chrono>
#include <cstdint>
#include <memory>

namespace sandbox {

struct ScriptStatus {
    enum class State {
        Building,
        Running,
        /// It threw.
        Paused,
        /// Its last build is not the one that runs.
        Failed,
    };

    std::string name;
    std::filesystem::path source;
    State state = State::Running;
    /// What the compiler printed, or why it is paused or was not loaded.
    std::string message{};
    std::uint32_t loads = 0;
    std::uint32_t failed_builds = 0;
};

/// Builds, loads and watches all that is under the root's scripts/. It must outlive every world
/// that is attached, and the asset manager must outlive it.
class Scripts {
public:
    using IsTrusted = bool (*)(const std::filesystem::path& root);

    /// Returns once the scripts that are there now have been built and loaded. In a root that is
    /// not trusted nothing is, until `update` finds that it has become so.
    Scripts(AssetManager& assets, std::filesystem::path data, IsTrusted is_trusted);

    /// Before anything is spawned in it.
    void attach(World& world) { m_running.attach(world); }

    /// Swaps in what has been built. Call it between frames. If it returns true, each Type, Ref,
    /// Ptr and Object of a script's type has ended, but for those in attached worlds and in the
    /// cache. It does nothing while assets load in the background, since a swap would wait for
    /// them.
    bool update();

    /// Whether the root has scripts, and is not trusted.
    [[nodiscard]] bool awaits_trust() const { return m_awaits_trust; }

    /// Sorted by name.
    [[nodiscard]] std::vector<ScriptStatus> statuses() const;
    void resume(std::string_view name);

private:
    void start_if_trusted();
    bool take_builds();
    void receive(const std::string& name, ScriptBuild build);
    void swap_in(const std::set<std::string>& names);
    void warn_of_those_that_wait();
    void fail(const std::string& name, const std::string& what, const std::string& message);

    AssetManager& m_assets;
    std::filesystem::path m_data;
    IsTrusted m_is_trusted;
    std::chrono::steady_clock::time_point m_next_look_at_trust;
    bool m_awaits_trust = false;
    RunningScripts m_running;
    /// Null until the root is trusted.
    std::unique_ptr<ScriptWatcher> m_watcher;
    std::map<std::string, ScriptStatus> m_statuses;
    ScriptBuilds m_waiting;
    /// Groups of waiting builds that have been tried.
    std::set<std::set<std::string>> m_refused;
};

} // namespace sandbox
