#include "hot_reload/watcher.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace sandbox {
namespace {

std::set<std::string> differences(const ScriptStamps& before, const ScriptStamps& after) {
    std::vector<std::pair<std::string, std::string>> differing;
    std::ranges::set_symmetric_difference(before, after, std::back_inserter(differing));
    std::set<std::string> names;
    for (const auto& [name, stamp] : differing) {
        names.insert(name);
    }
    return names;
}

} // namespace

ScriptWatcher::ScriptWatcher(const std::filesystem::path& root, const std::filesystem::path& data)
    : m_root(root), m_builder(root, data) {
    catch_up(stamp_scripts(m_root), {});
    m_thread = std::jthread([this](const std::stop_token& stop) { watch(stop); });
}

ScriptBuilds ScriptWatcher::take_builds() {
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_finished, {});
}

std::set<std::string> ScriptWatcher::building() const {
    const std::scoped_lock lock(m_mutex);
    return m_building;
}

void ScriptWatcher::watch(const std::stop_token& stop) {
    for (ScriptStamps last = m_built; !stop.stop_requested();) {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        // Editors save in steps, between which a file is empty or gone.
        const ScriptStamps now = stamp_scripts(m_root);
        if (now == std::exchange(last, now) && now != m_built) {
            catch_up(now, stop);
        }
    }
}

void ScriptWatcher::catch_up(ScriptStamps stamps, const std::stop_token& stop) {
    ScriptBuilds builds;
    // A file that changes during its build may have been read in two states, so it is built again.
    for (; stamps != m_built && !stop.stop_requested(); stamps = stamp_scripts(m_root)) {
        const std::set<std::string> changed = differences(std::exchange(m_built, stamps), stamps);
        {
            const std::scoped_lock lock(m_mutex);
            m_building.insert(changed.begin(), changed.end());
        }
        ScriptBuilds newer = m_builder.build(changed, stop);
        newer.merge(builds);
        builds = std::move(newer);
    }
    const std::scoped_lock lock(m_mutex);
    builds.merge(m_finished);
    m_finished = std::move(builds);
    m_building.clear();
}

} // namespace sandbox
