#pragma once

#include "function/saving/saved_world.hpp"

#include <filesystem>
#include <map>
#include <string>

namespace sandbox::saved {

/// A *.save file, in reflgen's binary format.
STRUCT(Game) {
    /// The URL of the world, and its options.
    META(Required) std::string m_world;
    std::map<std::string, std::string> m_options;
    /// The fields of the GameInstance.
    reflgen::Value m_instance;
    META(Required) Scene m_scene;
};

/// It creates the folder. A file that is there is replaced only once all is written.
reflgen::Result<void> write(const std::filesystem::path& file, const Game& game);
/// What today's types lack draws warnings.
reflgen::Result<Game> read(const std::filesystem::path& file);

} // namespace sandbox::saved
