#pragma once

#include <reflgen/annotations.hpp>

#include <entt/entity/fwd.hpp>

namespace stage {

STRUCT(Unnoted) {
    int number = 0;
};

void add_unnoted(entt::registry& registry);

} // namespace stage
