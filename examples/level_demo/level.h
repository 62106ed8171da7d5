#pragma once
#include <reflgen/annotations.hpp>
#include <reflgen/ptr.hpp>
#include <string>
#include <vector>

namespace game {

enum class DoorState { Open, Closed, Locked };

STRUCT(Component) {};

STRUCT(Door) : Component {
    DoorState state = DoorState::Closed;
};

STRUCT(Light) : Component {
    /// In metres.
    META(Min:0, Alias:"radius") float range = 5;
};

STRUCT(Entity) {
    META(Required) std::string name;
    std::vector<reflgen::Ptr<Component>> components;
};

STRUCT(Level) {
    float gravity = -9.8F;
    std::vector<Entity> entities;
};

} // namespace game
