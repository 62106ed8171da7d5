#pragma once

#include "hot_reload/builder.hpp"

#include <mutex>
#include <thread>

namespace sandbox {

/// Builds each script whenever its files change, on a thread of its own.
class ScriptWatcher {
public:
    /// Returns once those that are there now have been built.
    ScriptWatcher(const std::filesystem::path& root, const std::filesystem::path& data);

    /// The latest of each script since the last call.
    ScriptBuilds take_builds();
    [[nodiscard]] std::set<std::string> building() const;

private:
    void watch(const std::stop_token& stop);
    void catch_up(ScriptStamps stamps, const std::stop_token& stop);

    std::filesystem::path m_root;
    ScriptBuilder m_builder;
    ScriptStamps m_built;

    mutable std::mutex m_mutex;
    ScriptBuilds m_finished;
    std::set<std::string> m_building;

    std::jthread m_thread;
};

} // namespace sandbox
