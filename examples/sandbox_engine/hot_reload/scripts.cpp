#include "hot_reload/scripts.hpp"

#include "core/log.hpp"
#include "hot_reload/swap_group.hpp"

namespace sandbox {

Scripts::Scripts(AssetManager& assets, std::filesystem::path data, IsTrusted is_trusted)
    : m_assets(assets), m_data(std::move(data)), m_is_trusted(is_trusted), m_running(assets) {
    take_builds();
}

bool Scripts::update() { return !m_assets.is_loading_in_background() && take_builds(); }

void Scripts::start_if_trusted() {
    const auto now = std::chrono::steady_clock::now();
    if (m_watcher || now < m_next_look_at_trust) {
        return;
    }
    m_next_look_at_trust = now + std::chrono::milliseconds(250);
    if (m_is_trusted(m_assets.root())) {
        m_watcher = std::make_unique<ScriptWatcher>(m_assets.root(), m_data);
    }
    m_awaits_trust = !m_watcher && (m_awaits_trust || !stamp_scripts(m_assets.root()).empty());
    if (m_awaits_trust) {
        log::warn("the C++ scripts of " + m_assets.root().string() +
                  " are not built or run, since they could do anything that you can; if you trust "
                  "them, run once with --trust");
    }
}

bool Scripts::take_builds() {
    start_if_trusted();
    ScriptBuilds builds = m_watcher ? m_watcher->take_builds() : ScriptBuilds();
    for (auto& [name, build] : builds) {
        receive(name, std::move(build));
    }
    bool has_swapped = false;
    while (!builds.empty()) {
        // The smallest first, so that none is refused along with a script that it does not need.
        std::set<std::string> next;
        for (const auto& [name, build] : m_waiting) {
            const SwapGroup group = swap_group_of(name, m_running.builds(), m_waiting);
            if (group.missing.empty() && !m_refused.contains(group.names) &&
                (next.empty() || group.names.size() < next.size())) {
                next = group.names;
            }
        }
        if (next.empty()) {
            warn_of_those_that_wait();
            break;
        }
        swap_in(next);
        has_swapped = true;
    }
    return has_swapped;
}

void Scripts::receive(const std::string& name, ScriptBuild build) {
    std::erase_if(m_refused, [&](const auto& names) { return names.contains(name); });
    ScriptStatus& status = m_statuses[name];
    status.name = name;
    status.source = script_source(m_assets.root(), name);
    build.messages.erase(build.messages.find_last_not_of('\n') + 1);
    if (build.has_failed()) {
        ++status.failed_builds;
        m_waiting.erase(name);
        fail(name, "does not build:\n", build.messages);
    } else {
        m_waiting[name] = std::move(build);
    }
}

void Scripts::swap_in(const std::set<std::string>& names) {
    ScriptBuilds builds;
    bool changes_types = false;
    for (const std::string& name : names) {
        const auto old = m_running.builds().find(name);
        builds[name] = m_waiting.at(name);
        changes_types = changes_types || old == m_running.builds().end() ||
                        old->second.header != builds[name].header;
    }
    if (const std::optional<RunningScripts::Failure> failure = m_running.swap(builds)) {
        m_refused.insert(names);
        for (const std::string& name : names) {
            const bool is_to_blame = failure->script.empty() || failure->script == name;
            fail(name, "was not loaded: ",
                 is_to_blame ? failure->cause
                             : "it goes with " + failure->script + ", which failed");
        }
        return;
    }
    if (changes_types) {
        // One may have been refused for a type's name that is now free.
        m_refused.clear();
    }
    for (const auto& [name, build] : builds) {
        m_waiting.erase(name);
        if (build.library.empty()) {
            log::info("the script " + name + " is gone; its components are kept as data");
            m_statuses.erase(name);
            continue;
        }
        ScriptStatus& status = m_statuses[name];
        status.state = ScriptStatus::State::Running;
        status.message = build.messages;
        log::info("the script " + name + (++status.loads == 1 ? " is loaded" : " is reloaded") +
                  (build.messages.empty() ? "" : ":\n" + build.messages));
    }
}

void Scripts::warn_of_those_that_wait() {
    for (const auto& [name, build] : m_waiting) {
        const SwapGroup group = swap_group_of(name, m_running.builds(), m_waiting);
        if (!group.missing.empty()) {
            fail(name, "was not loaded: ",
                 "it waits for " + group.missing + ", with which it shares types");
        }
    }
}

void Scripts::fail(const std::string& name, const std::string& what, const std::string& message) {
    m_statuses[name].state = ScriptStatus::State::Failed;
    m_statuses[name].message = message;
    log::warn_again("the script " + name + ' ' + what + message);
}

std::vector<ScriptStatus> Scripts::statuses() const {
    std::map<std::string, ScriptStatus> current = m_statuses;
    for (auto& [name, status] : current) {
        const ScriptLibrary* library = m_running.find(name);
        if (status.state == ScriptStatus::State::Running && library != nullptr &&
            !library->why_paused().empty()) {
            status.state = ScriptStatus::State::Paused;
            status.message = library->why_paused();
        }
    }
    for (const std::string& name : m_watcher ? m_watcher->building() : std::set<std::string>()) {
        current.try_emplace(name, ScriptStatus{name, script_source(m_assets.root(), name)})
            .first->second.state = ScriptStatus::State::Building;
    }
    std::vector<ScriptStatus> list;
    list.reserve(current.size());
    for (auto& [name, status] : current) {
        list.push_back(std::move(status));
    }
    return list;
}

void Scripts::resume(std::string_view name) {
    if (ScriptLibrary* library = m_running.find(std::string(name))) {
        library->resume();
    }
}

} // namespace sandbox
