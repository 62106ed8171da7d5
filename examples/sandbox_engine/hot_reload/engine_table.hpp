#pragma once

#include "function/framework/world.hpp"
#include "hot_reload/abi.hpp"

namespace sandbox {

/// What scripts can ask of the engine.
const SandboxEngine& engine_table();

inline SandboxWorld* to_abi(World& world) { return reinterpret_cast<SandboxWorld*>(&world); }
inline SandboxEntity to_abi(Entity entity) { return {entity.index, entity.generation}; }

inline const reflgen::Type& from_abi(const SandboxType* type) {
    return *reinterpret_cast<const reflgen::Type*>(type);
}
inline std::string from_abi(SandboxText text) { return {text.data, text.size}; }

} // namespace sandbox
