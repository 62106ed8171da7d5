// The data in the globals of Lua scripts. Functions are not saved: a script defines them as it
// runs.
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

using LuaValue = std::variant<bool, std::int64_t, double, std::string, Entity, LuaTable>;

STRUCT(LuaScript) {
    Entity m_object;
    std::string m_source;
    bool m_has_stopped = false;
    /// The keys and values of each. The first holds the globals.
    std::vector<std::vector<std::pair<LuaValue, LuaValue>>> m_tables{};
    /// The state of math.random.
    std::array<std::uint64_t, 4> m_random{};
};

STRUCT(LuaScripts) : SystemState {
    std::vector<LuaScript> m_scripts;

    void capture(World& world) override;
    void restore(World& world) const override;
};

} // namespace sandbox::saved
