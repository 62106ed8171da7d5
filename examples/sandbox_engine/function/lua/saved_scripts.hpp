// The data in the globals of Lua scripts. A file holds no code but their source: to get its
// functions back, a script is rehearsed, and its data is then laid over what that has left.
#pragma once

#include "function/ecs/entity.hpp"
#include "function/saving/system_state.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace sandbox::saved {

/// By its place in LuaScript::m_tables, so that tables may be shared and may form cycles.
STRUCT(LuaTable) {
    std::uint32_t m_index = 0;
};

/// Stands for the function that a rehearsal leaves in this place.
STRUCT(LuaFunction) {};

using LuaValue =
    std::variant<bool, std::int64_t, double, std::string, Entity, LuaTable, LuaFunction>;

STRUCT(LuaScript) {
    Entity m_object;
    std::string m_source;
    bool m_has_stopped = false;
    /// The keys and values of each. The first holds the globals.
    std::vector<std::vector<std::pair<LuaValue, LuaValue>>> m_tables{};
    /// Those of them that have a metatable.
    std::vector<LuaTable> m_with_metatables{};
    /// The state of math.random.
    std::array<std::uint64_t, 4> m_random{};
};

STRUCT(LuaScripts) : SystemState {
    std::vector<LuaScript> m_scripts;

    void capture(World& world) override;
    void restore(World& world) const override;
};

} // namespace sandbox::saved
