#pragma once

#include "resource/asset_manager.hpp"

#include <reflgen/annotations.hpp>

#include <string>

namespace sandbox {

inline constexpr const char* engine_config_url = "asset/config/engine.json";

/// The classes that a game starts with.
STRUCT(EngineConfig) {
    std::string m_game_engine = "GameEngine";
    /// Under --editor.
    std::string m_editor_engine = "EditorEngine";
    std::string m_game_instance = "GameInstance";
    /// Unless the URL or the level's WorldSettings name another.
    std::string m_game_mode = "GameMode";
    std::string m_net_driver = "ENetDriver";
    /// Unless --world names another.
    std::string m_default_world = "asset/world/hello.world.json";
};

/// A root need not have the file.
reflgen::Result<EngineConfig> load_engine_config(const AssetManager& assets);

} // namespace sandbox
