#pragma once

#include <reflgen/annotations.hpp>

#include <string>
#include <vector>

namespace sandbox {

/// A *.world.json file.
STRUCT(WorldRes) {
    std::string m_name;
    std::vector<std::string> m_level_urls;
    /// The level that is loaded at the start.
    std::string m_default_level_url;
};

} // namespace sandbox
