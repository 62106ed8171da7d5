#pragma once

#include "bridges/components.hpp"

#include <reflgen/entt.hpp>

namespace bench::bridged {

STRUCT(Transform) {
    Vec3 position;
    Vec3 rotation;
    Vec3 scale;
};

STRUCT(Velocity) {
    Vec3 linear;
};

STRUCT(Label) {
    std::string text;
};

STRUCT(Parent) {
    entt::entity entity = entt::null;
};

STRUCT(Scene) {
    entt::registry registry;
};

} // namespace bench::bridged
