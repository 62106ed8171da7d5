// Names for new objects and files.
#pragma once

#include "function/framework/world.hpp"

#include <map>
#include <set>
#include <string>

namespace sandbox {

/// "Far island" for "asset/object/far_island.object.json", and "Object" for no URL.
std::string name_for_definition(const std::string& url);

class UnusedNames {
public:
    explicit UnusedNames(const World& world);

    /// The name itself if no object has it. Else its number, if any, becomes the next that is free.
    std::string take(const std::string& name);

private:
    void note(const std::string& name);

    std::set<std::string> m_taken;
    /// By the name without its number.
    std::map<std::string, std::uint64_t> m_highest;
};

/// "asset/level/cave.level.json" for "cave" and "level". What ends in .json is a URL already.
std::string url_for_new_asset(const std::string& name, const std::string& kind);
/// Fails if a file is there, or its cooked twin.
reflgen::Result<std::filesystem::path> path_for_new_file(const AssetManager& assets,
                                                         const std::string& url);

} // namespace sandbox
