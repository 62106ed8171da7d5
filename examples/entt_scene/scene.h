#pragma once
#include "components.h"
#include <reflgen/value.hpp>
#include <vector>

namespace game {

STRUCT(Prefab) {
    entt::registry entities;
};

STRUCT(Instance) {
    META(Key) std::string name;
    Asset prefab;
    /// Only what differs from the prefab.
    META(OmitEmpty) reflgen::Value overrides;
};

/// What a designer edits.
STRUCT(Level) {
    Asset script;
    std::vector<Instance> instances;
};

/// What runs, and what a save game holds.
STRUCT(Game) {
    entt::registry registry;
    int turn = 0;
};

} // namespace game
