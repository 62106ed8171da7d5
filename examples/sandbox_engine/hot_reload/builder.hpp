#pragma once

#include "hot_reload/build.hpp"
#include "hot_reload/sources.hpp"
#include "hot_reload/toolchain.hpp"

#include <optional>
#include <set>

namespace sandbox {

/// Turns the sources of scripts into libraries.
class ScriptBuilder {
public:
    ScriptBuilder(std::filesystem::path root, std::filesystem::path data)
        : m_root(std::move(root)), m_data(std::move(data)) {}

    /// Builds these scripts, which may be new or deleted, and those that include a public header
    /// which changes thereby.
    ScriptBuilds build(const std::set<std::string>& changed, const std::stop_token& stop);

private:
    class Round;

    /// What was last generated for a script.
    struct Generated {
        std::string header;
        std::map<std::string, std::string> imports;
    };

    std::filesystem::path m_root;
    std::filesystem::path m_data;
    /// Made for the first script, so that a game with none pays nothing.
    std::optional<ScriptToolchain> m_toolchain;
    std::map<std::string, Generated> m_generated;
};

} // namespace sandbox
