#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/value.hpp>

#include <string>
#include <vector>

namespace sandbox {

/// A *.world.json file.
STRUCT(WorldRes) {
    std::string m_name;
    std::vector<std::string> m_level_urls;
    /// The level that is loaded at the start.
    std::string m_default_level_url;
    reflgen::Extra m_extra{};
};

} // namespace sandbox
