// The files of the definitions that an edited world uses. Their instances follow them at once.
#pragma once

#include "function/framework/world.hpp"
#include "resource/object.hpp"

#include <filesystem>
#include <map>
#include <string>

namespace sandbox {

/// No other world may use its assets while one of these functions runs.
class Definitions {
public:
    explicit Definitions(World& world) : m_world(world) {}

    /// Takes up the files that have changed. One that does not load is left for later.
    void refresh();
    /// Makes the change from one JSON text to the other in the file, whose other edits stay.
    reflgen::Result<void> change(const std::string& url, const std::string& from,
                                 const std::string& to);

private:
    reflgen::Result<void> reload(const std::string& url);

    World& m_world;
    /// When each file was written, as of the last look.
    std::map<std::string, std::filesystem::file_time_type> m_times;
};

} // namespace sandbox
