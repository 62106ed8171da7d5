#include "core/log.hpp"

#include <spdlog/cfg/env.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <mutex>
#include <unordered_set>
#include <utility>

namespace sandbox::log {
namespace {

struct State {
    State() {
        spdlog::cfg::load_env_levels();
        logger->set_pattern("%^%l%$: %v");
    }

    std::shared_ptr<spdlog::logger> logger = spdlog::stderr_color_mt("sandbox");
    std::mutex mutex;
    std::vector<std::string> warnings;
    std::unordered_set<std::string> shown;
};

State& state() {
    static State instance;
    return instance;
}

} // namespace

void debug(const std::string& text) { state().logger->debug(text); }
void info(const std::string& text) { state().logger->info(text); }
void error(const std::string& text) { state().logger->error(text); }

void warn(const std::string& text) {
    State& log = state();
    const std::lock_guard lock(log.mutex);
    if (log.shown.insert(text).second) {
        log.warnings.push_back(text);
        log.logger->warn(text);
    }
}

std::vector<std::string> take_warnings() {
    State& log = state();
    const std::lock_guard lock(log.mutex);
    log.shown.clear();
    return std::exchange(log.warnings, {});
}

} // namespace sandbox::log
