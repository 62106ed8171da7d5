#pragma once

#include "core/vector.hpp"
#include "flow/rules/game_state.hpp"

#include <reflgen/annotations.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace sandbox {

class Scripts;

STRUCT(ObjectReport) {
    ObjectId m_id;
    std::string m_name;
    /// Empty if it has none.
    ObjectId m_parent;
    /// In the world.
    Vector3 m_position;
    /// The types of the components that a save would hold.
    std::vector<std::string> m_components;
};

/// The counts are of the last frame, in all its passes.
STRUCT(RenderReport) {
    std::string m_device;
    std::uint32_t m_draw_calls = 0;
    std::uint64_t m_triangles = 0;
    std::uint32_t m_pipelines_created = 0;
};

STRUCT(ScriptReport) {
    std::string m_name;
    std::uint32_t m_loads = 0;
    std::uint32_t m_failed_builds = 0;
};

/// The last that this process knew.
STRUCT(MatchReport) {
    MatchState m_state = MatchState::WaitingToStart;
    /// In the order that they joined, without bots.
    std::vector<std::string> m_players;
};

/// A --report file.
STRUCT(Report) {
    std::uint64_t m_frames = 0;
    std::vector<std::string> m_warnings;
    std::vector<ObjectReport> m_objects;
    /// Its device is empty under --no-render.
    RenderReport m_render;
    std::vector<ScriptReport> m_scripts;
    MatchReport m_match;
    /// How the game state describes itself.
    GameStatus m_status{};
};

/// The levels' objects, and the pawns that were spawned.
std::vector<ObjectReport> report_objects(World& world);
std::vector<ScriptReport> report_scripts(const Scripts& scripts);
MatchReport report_match(World& world);

} // namespace sandbox
