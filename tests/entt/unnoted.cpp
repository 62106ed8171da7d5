// It uses EnTT without our header.
#include "unnoted.hpp"

#include <entt/entity/registry.hpp>

void stage::add_unnoted(entt::registry& registry) { registry.emplace<Unnoted>(registry.create()); }
